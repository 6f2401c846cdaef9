# The header-only dependencies. Each is taken from the first of: FETCHCONTENT_SOURCE_DIR_<NAME>,
# <NAME>_INCLUDE_DIR, the system, and a download of the pinned release.
include(FetchContent)

function(td_is_recent_enough result folder)
    if(arg_VERSION_IN)
        file(STRINGS ${folder}/${arg_VERSION_IN} line REGEX "^#define (BOOST|FMT)_VERSION [0-9]+")
        string(REGEX MATCH "[0-9]+" version "${line}")
        if(version AND version LESS arg_AT_LEAST)
            set(${result} FALSE PARENT_SCOPE)
        endif()
    endif()
endfunction()

# Makes an interface target of the folder that holds HEADER, which is INCLUDE within the download.
function(td_header_dependency target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;VERSION_IN;AT_LEAST;URL;SHA256;INCLUDE" "")
    string(TOUPPER ${target} name)
    set(folder "")
    if(NOT FETCHCONTENT_SOURCE_DIR_${name})
        find_path(${name}_INCLUDE_DIR ${arg_HEADER} VALIDATOR td_is_recent_enough
            PATHS /usr/local/include /usr/include CMAKE_FIND_ROOT_PATH_BOTH)
        mark_as_advanced(${name}_INCLUDE_DIR)
        set(folder ${${name}_INCLUDE_DIR})
    endif()
    if(NOT folder)
        message(STATUS "libtd: fetching ${target} for ${arg_HEADER}")
        # SOURCE_SUBDIR names no folder, so that the download's own CMake project is not added.
        FetchContent_Declare(${target} URL ${arg_URL} URL_HASH SHA256=${arg_SHA256}
            SOURCE_SUBDIR headers-only)
        FetchContent_MakeAvailable(${target})
        set(folder ${${target}_SOURCE_DIR}/${arg_INCLUDE})
    elseif(CMAKE_CROSSCOMPILING AND CMAKE_HOST_UNIX)
        # The build machine's copy serves any platform, but the C library beside it must stay unseen.
        cmake_path(GET arg_HEADER PARENT_PATH child)
        set(view ${PROJECT_BINARY_DIR}/headers/${target})
        file(MAKE_DIRECTORY ${view})
        file(CREATE_LINK ${folder}/${child} ${view}/${child} SYMBOLIC)
        set(folder ${view})
    endif()
    add_library(${target} INTERFACE)
    target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()

td_header_dependency(td_boost HEADER boost/json.hpp VERSION_IN boost/version.hpp AT_LEAST 108100
    URL https://archives.boost.io/release/1.81.0/source/boost_1_81_0.tar.bz2
    SHA256 71feeed900fbccca04a3b4f2f84a7c217186f28a940ed8b7ed4725986baf99fa INCLUDE .)
td_header_dependency(td_fmt HEADER fmt/format.h VERSION_IN fmt/core.h AT_LEAST 90000
    URL https://github.com/fmtlib/fmt/archive/refs/tags/9.1.0.tar.gz
    SHA256 5dea48d1fcddc3ec571ce2058e13910a0d4a6bab4cc09a809d8b1dd1c88ae6f2 INCLUDE include)
target_compile_definitions(td_fmt INTERFACE FMT_HEADER_ONLY)
td_header_dependency(td_fast_float HEADER fast_float/fast_float.h
    URL https://github.com/fastfloat/fast_float/archive/refs/tags/v8.0.2.tar.gz
    SHA256 e14a33089712b681d74d94e2a11362643bd7d769ae8f7e7caefe955f57f7eacd INCLUDE include)
if(TD_BUILD_SIM OR (TD_BUILD_PLAY AND NOT EMSCRIPTEN))
    td_header_dependency(td_cli11 HEADER CLI/CLI.hpp
        URL https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.1.2.tar.gz
        SHA256 26291377e892ba0e5b4972cdfd4a2ab3bf53af8dac1f4ea8fe0d1376b625c8cb INCLUDE include)
endif()
