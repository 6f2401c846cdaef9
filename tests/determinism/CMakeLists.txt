add_executable(golden_games)
td_configure_target(golden_games)
td_add_sources(golden_games .)
set_target_properties(golden_games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
find_package(Threads REQUIRED)
target_link_libraries(golden_games PRIVATE td::td Threads::Threads)
if(EMSCRIPTEN)
    target_link_options(golden_games PRIVATE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
endif()

add_test(NAME golden_hashes COMMAND sh -c [["$0" | diff "$1" -]]
    $<TARGET_FILE:golden_games> ${CMAKE_CURRENT_SOURCE_DIR}/golden.txt)
