# What both programs need of the disk. Include its headers as "common/<name>.hpp".
add_library(td_common STATIC)
td_configure_target(td_common)
td_add_sources(td_common .)
td_embed(td_common games ${PROJECT_SOURCE_DIR}/data/games)
target_include_directories(td_common PUBLIC ${PROJECT_SOURCE_DIR}/client)
target_link_libraries(td_common PUBLIC td::td td_support)
