add_library(td STATIC)
add_library(td::td ALIAS td)
td_configure_target(td)
td_add_sources(td src)
td_embed(td standard_rules ${PROJECT_SOURCE_DIR}/data/rules)
target_include_directories(td PUBLIC include PRIVATE src)
target_compile_definitions(td PRIVATE FMT_HEADER_ONLY)

# For tests that look inside the library.
add_library(td_internal INTERFACE)
target_include_directories(td_internal INTERFACE src)
target_link_libraries(td_internal INTERFACE td)

if(TD_BUILD_SIM)
    td_add_subdirectories(sim)
endif()
