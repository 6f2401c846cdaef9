include(${PROJECT_SOURCE_DIR}/libtd/cmake/sim_dependencies.cmake)

add_executable(td-sim)
td_configure_target(td-sim)
td_optimise_lightly(td-sim)
td_add_sources(td-sim .)
td_embed(td-sim schemas ${PROJECT_SOURCE_DIR}/data/schemas)
target_compile_definitions(td-sim PRIVATE TD_RELEASE="${PROJECT_VERSION}")
target_link_libraries(td-sim PRIVATE td::sim td_common td_cli11 td_fmt
    td_boost td_fast_float td_pugixml td_zlib td_zstd)
