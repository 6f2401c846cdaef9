# The fuzz targets. tests/files runs them on seeded input, and check-fuzz.sh under libFuzzer.
if(TARGET td_common)
    add_library(td_fuzz STATIC)
    td_configure_target(td_fuzz)
    td_add_sources(td_fuzz .)
    target_compile_options(td_fuzz PRIVATE -O0)
    target_link_libraries(td_fuzz PUBLIC td::td td_support)
endif()
