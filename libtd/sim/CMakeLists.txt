find_package(Threads REQUIRED)
td_add_library(td_sim sim)
target_link_libraries(td_sim PUBLIC td::td PRIVATE Threads::Threads $<BUILD_INTERFACE:td_fmt>)

# Shards and reports go through the same JSON layer as every other file. A shared libtd hides it.
set(files ${PROJECT_SOURCE_DIR}/libtd/src/files)
target_include_directories(td_sim PRIVATE ${files})
if(BUILD_SHARED_LIBS)
    td_add_sources(td_sim ${files}/json)
    target_link_libraries(td_sim PRIVATE
        $<BUILD_INTERFACE:td_boost> $<BUILD_INTERFACE:td_fast_float>)
endif()
