if(PROJECT_IS_TOP_LEVEL)
    set(td_is_subproject OFF)
    set(td_play_by_default AUTO)
else()
    set(td_is_subproject ON)
    set(td_play_by_default OFF)
endif()

option(TD_BUILD_SIM "Build td-sim, which needs CLI11" ${PROJECT_IS_TOP_LEVEL})
set(TD_BUILD_PLAY ${td_play_by_default} CACHE STRING
    "Build td-play: ON, OFF, or AUTO for only if SFML and its other dependencies are there")
option(TD_BUILD_BENCH "Build td-bench, which needs Google Benchmark" ${PROJECT_IS_TOP_LEVEL})
option(TD_BUILD_TESTS "Build the tests, which need GoogleTest" ${PROJECT_IS_TOP_LEVEL})
option(TD_SIMULATOR "Build td::sim, which needs threads, and put it into the C library" ON)
option(TD_C_STATIC "Make the C library one static archive" ${EMSCRIPTEN})
option(TD_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(TD_VECTOR_KERNELS "Use vector instructions, and AVX2 where the processor has it" ON)
option(TD_UNITY "Compile each folder as one unit, for a quicker first build" ${td_is_subproject})
option(TD_ALWAYS_OPTIMISE "Optimise the libraries in debug builds too" ${td_is_subproject})
option(TD_CCACHE "Compile through ccache, if it is installed" OFF)
set(TD_WERROR OFF CACHE STRING
    "Treat warnings as errors: ON, OFF, or AUTO for only the compilers that are tested")

if(BUILD_SHARED_LIBS AND (TD_BUILD_TESTS OR TD_BUILD_BENCH))
    message(STATUS "libtd: leaving out the tests and td-bench, which look inside a static library")
    set(TD_BUILD_TESTS OFF)
    set(TD_BUILD_BENCH OFF)
endif()

if(NOT TD_SIMULATOR AND (TD_BUILD_SIM OR TD_BUILD_BENCH OR TD_BUILD_TESTS))
    message(STATUS "libtd: leaving out td-sim, td-bench and the tests, which need TD_SIMULATOR")
    set(TD_BUILD_SIM OFF)
    set(TD_BUILD_BENCH OFF)
    set(TD_BUILD_TESTS OFF)
endif()
if(TD_C_STATIC AND BUILD_SHARED_LIBS)
    message(FATAL_ERROR "libtd: TD_C_STATIC folds the static libraries in; turn BUILD_SHARED_LIBS off")
endif()

# A newer compiler's new warning must not stop someone who only wants to play.
set(td_werror ${TD_WERROR})
if(TD_WERROR STREQUAL "AUTO"
        AND NOT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES
            "^(GNU 12|Clang 19)\\.")
    set(td_werror OFF)
endif()

if(TD_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    find_program(TD_CCACHE_PROGRAM ccache)
    if(TD_CCACHE_PROGRAM)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${TD_CCACHE_PROGRAM})
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
    endif()
endif()

# The project has no modules, and newer CMake would look for a scanner that may not be installed.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
