td_add_tests(golden_tests td::td)
