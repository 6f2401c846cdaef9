if(TARGET td-sim)
    td_add_python_test(Conformance test_conformance.py "TD_SIM='$<TARGET_FILE:td-sim>'")
    td_add_python_test(CommandLine test_commands.py "TD_SIM='$<TARGET_FILE:td-sim>'")
endif()
