td_add_tests(sim_tests td::sim)
target_include_directories(sim_tests PRIVATE ${PROJECT_SOURCE_DIR}/libtd/sim/src)

if(TARGET td-sim)
    td_add_python_test(sim_commands test_commands.py "TD_SIM=$<TARGET_FILE:td-sim>")
    td_add_python_test(sim_games test_games.py "TD_SIM=$<TARGET_FILE:td-sim>")
    td_add_python_test(sim_reports test_reports.py "TD_SIM=$<TARGET_FILE:td-sim>")
    td_add_python_test(sim_search test_search.py "TD_SIM=$<TARGET_FILE:td-sim>")
endif()
