find_package(benchmark REQUIRED)

add_executable(td-bench)
td_configure_target(td-bench)
td_add_sources(td-bench .)
target_compile_definitions(td-bench PRIVATE TD_WORKLOADS="${CMAKE_CURRENT_SOURCE_DIR}/workloads")
target_link_libraries(td-bench PRIVATE td::sim td_reference td_fmt benchmark::benchmark)
