td_add_tests(mechanics_tests td::td)
