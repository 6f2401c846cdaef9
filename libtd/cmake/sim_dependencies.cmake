# The libraries with which td-sim reads Tiled's files. It builds without any of them, and then
# refuses the files that would need it.

# Makes the interface target td_<name>, which defines TD_HAS_<NAME> if the library is there.
function(td_optional_library name header library purpose)
    string(TOUPPER ${name} upper)
    set(where "")
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_SYSROOT AND NOT CMAKE_FIND_ROOT_PATH)
        # The build machine's copy is for another platform.
        set(where NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
    endif()
    find_path(TD_${upper}_INCLUDE_DIR ${header} ${where})
    find_library(TD_${upper}_LIBRARY NAMES ${library} ${name} ${where})
    mark_as_advanced(TD_${upper}_INCLUDE_DIR TD_${upper}_LIBRARY)
    add_library(td_${name} INTERFACE)
    if(TD_${upper}_INCLUDE_DIR AND TD_${upper}_LIBRARY)
        target_include_directories(td_${name} SYSTEM INTERFACE ${TD_${upper}_INCLUDE_DIR})
        target_link_libraries(td_${name} INTERFACE ${TD_${upper}_LIBRARY})
        target_compile_definitions(td_${name} INTERFACE TD_HAS_${upper})
    else()
        message(STATUS "libtd: without ${name}, td-sim import-tiled will not read ${purpose}")
    endif()
endfunction()

td_optional_library(pugixml pugixml.hpp pugixml ".tmx, .tsx or .tx files")
td_optional_library(zlib zlib.h z "zlib or gzip layers")
td_optional_library(zstd zstd.h zstd "Zstandard layers")
