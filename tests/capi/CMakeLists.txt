td_add_tests(capi_tests td::c td::sim)
