find_package(GTest REQUIRED)
# The system's Python is the one that sees the modules which ./dev installs.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# td_add_tests(name library...) makes one test program of the .cpp files under the current folder.
function(td_add_tests name)
    add_executable(${name})
    td_configure_target(${name})
    td_add_sources(${name} .)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # Test code is not worth optimising: it halves the time to compile.
    target_compile_options(${name} PRIVATE -O0)
    target_compile_definitions(${name} PRIVATE TD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE GTest::gtest_main ${ARGN})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120 NO_PRETTY_VALUES)
endfunction()

# td_add_python_test(name script [VARIABLE=value...]) runs a unittest script of the current folder.
function(td_add_python_test name script)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${ARGN}")
endfunction()

td_add_subdirectories(* ${CMAKE_CURRENT_SOURCE_DIR}/reference)
