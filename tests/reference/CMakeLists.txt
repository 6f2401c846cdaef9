# The plain version: the check on libtd's combat, and the baseline of its benchmarks.
add_library(td_reference STATIC)
td_configure_target(td_reference)
td_add_sources(td_reference .)
target_include_directories(td_reference INTERFACE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(td_reference PUBLIC td::td PRIVATE td::internal td_boost)
