cmake_minimum_required(VERSION 3.25)
project(ford LANGUAGES CXX)

if(NOT TARGET td::td)
    find_package(libtd 1 REQUIRED)
endif()

add_executable(ford main.cpp)
target_link_libraries(ford PRIVATE td::td)

enable_testing()
add_test(NAME ford_can_be_won COMMAND ford ${CMAKE_CURRENT_SOURCE_DIR}/rules)
