td_add_tests(core_tests td_internal td_reference td::sim)
