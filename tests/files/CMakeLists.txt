if(TARGET td_common)
    td_add_tests(files_tests td_common td_fuzz td::internal td_boost)
endif()
