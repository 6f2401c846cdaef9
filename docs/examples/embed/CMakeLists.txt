cmake_minimum_required(VERSION 3.25)
project(embed LANGUAGES CXX)

if(NOT TARGET td::td)
    find_package(libtd 1 REQUIRED)
endif()

add_executable(embed main.cpp)
target_link_libraries(embed PRIVATE td::td)
