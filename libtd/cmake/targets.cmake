# Gives one of the project's own targets its language level, warnings and exact arithmetic.
function(td_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # GCC and Clang fuse multiply-add unless told not to, which changes results between machines.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -fno-fast-math -ffp-contract=off
        $<$<BOOL:${TD_WERROR}>:-Werror>)
endfunction()

# Adds every .cpp file under the given folders to a target.
function(td_add_sources target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Adds each folder that matches a pattern and has a CMakeLists.txt.
function(td_add_subdirectories pattern)
    file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST ARGN)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()
