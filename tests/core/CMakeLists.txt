td_add_tests(core_tests td::internal td_reference td::sim)
