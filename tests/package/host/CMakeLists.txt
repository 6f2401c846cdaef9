# Someone else's game, which takes libtd by one of the three routes. The checks copy it out of the
# checkout, together with the golden games and the C example.
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES C CXX)

function(describe_settings result)
    get_directory_property(options COMPILE_OPTIONS)
    get_directory_property(definitions COMPILE_DEFINITIONS)
    get_cmake_property(cached CACHE_VARIABLES)
    list(FILTER cached INCLUDE REGEX "^(CPACK_|BUILD_|CMAKE_INSTALL_.*DIR$)")
    set(${result} "${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|${CMAKE_CXX_STANDARD}|${options}|\
${definitions}|${CMAKE_RUNTIME_OUTPUT_DIRECTORY}|${CMAKE_CXX_COMPILER_LAUNCHER}|${cached}"
        PARENT_SCOPE)
endfunction()

include(FetchContent)
# A host's declaration wins over libtd's, so a dependency that is missing comes from these folders.
foreach(dependency IN LISTS LOCAL_DEPENDENCIES)
    FetchContent_Declare(td_${dependency} SOURCE_DIR ${CMAKE_SOURCE_DIR}/../${dependency})
endforeach()

describe_settings(before)
if(LIBTD_FOLDER)
    add_subdirectory(${LIBTD_FOLDER} libtd)
elseif(LIBTD_GIT_URL)
    FetchContent_Declare(libtd GIT_REPOSITORY ${LIBTD_GIT_URL} GIT_TAG main)
    FetchContent_MakeAvailable(libtd)
else()
    find_package(libtd 1.0 REQUIRED)
endif()
describe_settings(after)
if(NOT before STREQUAL after)
    message(FATAL_ERROR "libtd changed the host's settings from ${before} to ${after}")
endif()
foreach(unwanted IN ITEMS td-sim td-play td-bench embed golden_games)
    if(TARGET ${unwanted})
        message(FATAL_ERROR "libtd brought ${unwanted} along")
    endif()
endforeach()
foreach(library IN ITEMS td::td td::c)
    get_target_property(imposed ${library} INTERFACE_COMPILE_OPTIONS)
    if(imposed)
        message(FATAL_ERROR "${library} imposes ${imposed} on the host")
    endif()
endforeach()

find_package(Threads REQUIRED)
add_executable(golden own_copies.cpp main.cpp games.cpp)
target_link_libraries(golden PRIVATE td::td Threads::Threads)

if(WITH_EXTRAS)
    add_executable(autoplay main.c)
    target_link_libraries(autoplay PRIVATE td::c)
endif()
