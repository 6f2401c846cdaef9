# What pip builds. It compiles libtd too, unless libtd_DIR names an installed static one.
cmake_minimum_required(VERSION 3.25)
project(libtd_python LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
if(libtd_DIR)
    find_package(libtd REQUIRED)
else()
    add_subdirectory(${root} libtd EXCLUDE_FROM_ALL)
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource_python)
target_link_libraries(_core PRIVATE td::td td::sim Threads::Threads)
if(TD_WERROR)
    target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Werror
        $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

install(TARGETS _core LIBRARY DESTINATION libtd)
install(DIRECTORY ${root}/data/games/ DESTINATION libtd/rules)
install(FILES ${root}/LICENSE DESTINATION libtd)
