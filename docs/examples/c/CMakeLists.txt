cmake_minimum_required(VERSION 3.25)
project(autoplay LANGUAGES C)

if(NOT TARGET td::c)
    find_package(libtd 1 REQUIRED)
endif()

add_executable(autoplay main.c)
set_target_properties(autoplay PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(autoplay PRIVATE td::c)
