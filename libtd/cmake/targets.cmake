# The processor's name would not tell: Emscripten's is x86 too.
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT MSVC)
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(__i386__ "" TD_HAS_X87)
endif()

# GCC 12's vectoriser fuses a rotation's products whatever -ffp-contract says, where a host's -march
# gives it the instructions.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-mno-fma TD_HAS_NO_FMA)
endif()

# Gives one of the project's own targets its language level, warnings and exact arithmetic. These
# flags follow a host's CMAKE_CXX_FLAGS on the command line, so they win over them.
function(td_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF UNITY_BUILD ${TD_UNITY} UNITY_BUILD_MODE GROUP)
    if(WIN32)
        # Otherwise <windows.h> takes the names min, max, small and interface.
        target_compile_definitions(${target} PRIVATE NOMINMAX= WIN32_LEAN_AND_MEAN=)
    endif()
    # GCC and Clang, even as clang-cl, fuse multiply-add unless told not to, which changes results
    # between machines.
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise /EHsc /utf-8 /bigobj
            $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -fno-fast-math -ffp-contract=off
        $<$<BOOL:${td_werror}>:-Werror>)
    if(TD_HAS_NO_FMA)
        target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
    endif()
    target_link_options(${target} PRIVATE -fno-fast-math)
    # GCC takes a source file that a merged unit includes for a header.
    if(TD_UNITY)
        target_compile_options(${target} PRIVATE
            $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
    endif()
    if(td_is_subproject)
        target_compile_options(${target} PRIVATE -w -fexceptions -frtti)
    endif()
    # The x87 unit, the default of 32-bit x86, rounds twice.
    if(TD_HAS_X87)
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()
endfunction()

# For code that no game or simulation waits on. Full optimisation would double its time to compile.
function(td_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
endfunction()

# Adds every .cpp file under the given folders to a target. With TD_UNITY each folder is one unit,
# and so is each layer of the library. clang-analyzer follows the files that a unit includes only if
# its name has "UnifiedSource" in it.
function(td_add_sources target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
        string(REGEX REPLACE "^(libtd/src/[a-z]+|libtd/support)/.*" "\\1" folder ${folder})
        string(MAKE_C_IDENTIFIER UnifiedSource_${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# td_add_library(target name) makes the public library td::<name> of the current folder's
# src/ and include/. It is static or shared as BUILD_SHARED_LIBS says.
function(td_add_library target name)
    add_library(${target})
    add_library(td::${name} ALIAS ${target})
    td_add_sources(${target} src)
    td_configure_library(${target} ${name})
    target_include_directories(${target} PRIVATE src)
endfunction()

# For all code that goes into a public library: hides what its headers do not mark.
function(td_configure_library_code target)
    td_configure_target(${target})
    set_target_properties(${target} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_compile_definitions(${target} PRIVATE TD_BUILDING)
    # Under other names, the copies compiled in cannot clash with a host's own.
    target_compile_definitions(${target} PRIVATE
        boost=td_boost fmt=td_fmt fast_float=td_fast_float BOOST_NO_USER_CONFIG BOOST_ALL_NO_LIB)
    # Otherwise GCC clears each view and each new enemy with a string instruction that is slow to start.
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
        target_compile_options(${target} PRIVATE
            $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-mstringop-strategy=libcall>)
    endif()
    # Unoptimised code calls std::isfinite and its like as functions, and the linker may then pick
    # the host's copy, compiled with the host's arithmetic.
    if(TD_ALWAYS_OPTIMISE)
        target_compile_definitions(${target} PRIVATE TD_NO_ASSERTS)
        if(NOT MSVC)
            target_compile_options(${target} PRIVATE $<$<OR:$<CONFIG:Debug>,$<CONFIG:>>:-O2>)
        endif()
    endif()
endfunction()

# Gives a public library its headers, its version and its exports.
function(td_configure_library target name)
    td_configure_library_code(${target})
    set_property(GLOBAL APPEND PROPERTY TD_LIBRARIES ${target})
    # A host compiles only what it links.
    if(td_is_subproject AND NOT TD_INSTALL AND NOT target STREQUAL "td")
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    # C++ structs may grow in a minor release, so hosts must then be compiled again.
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} SYSTEM ${td_is_subproject}
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "SHARED_LIBRARY" AND NOT APPLE AND NOT WIN32)
        set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map)
        target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
        set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${exports})
    endif()
endfunction()

# Adds each folder that matches a pattern and has a CMakeLists.txt, but for those named after it.
function(td_add_subdirectories pattern)
    file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        if(NOT folder IN_LIST ARGN)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()
