# The checks build these files in a host; here they only have to compile.
add_library(host_files OBJECT)
td_add_sources(host_files host)
td_configure_target(host_files)
target_link_libraries(host_files PRIVATE td::sim)

enable_language(C)
set(environment TD_BUILD=${PROJECT_BINARY_DIR} TD_C_LIBRARY=$<TARGET_FILE:td_c>
    CMAKE=${CMAKE_COMMAND} CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER}
    TD_HAS_PLAY=$<TARGET_EXISTS:td-play>)
td_add_python_test(examples test_examples.py ${environment})
if(TD_INSTALL)
    td_add_python_test(installed_tree test_installed_tree.py ${environment})
endif()
td_add_python_test(parts_alone test_parts.py ${environment})
td_add_python_test(play_dependencies test_play_dependencies.py ${environment})
td_add_python_test(portable test_portable.py ${environment})
td_add_python_test(dev_script test_dev.py)
