# What both programs need of the disk. Include its headers as "common/<name>.hpp".
add_library(td_common STATIC)
td_configure_target(td_common)
td_add_sources(td_common .)
target_include_directories(td_common PUBLIC ${PROJECT_SOURCE_DIR}/client)
target_link_libraries(td_common PUBLIC td::td td_json)

# The programs' own files go through libtd's JSON layer, "json/<name>.hpp", so that all files have
# the same tolerance and the same faults. It is no part of the API: a shared libtd hides it, and the
# programs then compile a copy of their own.
set(files ${PROJECT_SOURCE_DIR}/libtd/src/files)
add_library(td_json INTERFACE)
target_include_directories(td_json INTERFACE ${files})
target_link_libraries(td_json INTERFACE td::td)
if(BUILD_SHARED_LIBS)
    add_library(td_json_copy STATIC)
    td_configure_target(td_json_copy)
    td_add_sources(td_json_copy ${files}/json)
    target_link_libraries(td_json_copy PRIVATE td::td td_boost td_fmt td_fast_float)
    target_link_libraries(td_json INTERFACE td_json_copy)
endif()
