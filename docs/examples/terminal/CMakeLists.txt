cmake_minimum_required(VERSION 3.25)
project(orchard LANGUAGES CXX)

if(NOT TARGET td::td)
    find_package(libtd 1 REQUIRED)
endif()

add_executable(orchard main.cpp)
target_link_libraries(orchard PRIVATE td::td)
target_compile_definitions(orchard PRIVATE ORCHARD_RULES="${CMAKE_CURRENT_SOURCE_DIR}/rules")
