add_library(td)
add_library(td::td ALIAS td)
td_add_sources(td src/base src/rules src/combat src/modes src/game src/files)
td_configure_library(td td)
td_embed(td standard_rules ${PROJECT_SOURCE_DIR}/data/rules)
target_include_directories(td PRIVATE src)
target_compile_definitions(td PRIVATE TD_VECTOR_KERNELS=$<BOOL:${TD_VECTOR_KERNELS}>)
target_link_libraries(td PRIVATE
    $<BUILD_INTERFACE:td_boost> $<BUILD_INTERFACE:td_fmt> $<BUILD_INTERFACE:td_fast_float>)
if(BUILD_SHARED_LIBS)
    target_compile_definitions(td PUBLIC TD_SHARED)
endif()

if(TD_BUILD_TESTS OR TD_BUILD_BENCH)
    # For the plain version, and tests that look inside the library.
    add_library(td_internal INTERFACE)
    add_library(td::internal ALIAS td_internal)
    target_include_directories(td_internal INTERFACE src)
    target_link_libraries(td_internal INTERFACE td)
endif()

add_subdirectory(sim)

# The C API is one shared library, with whatever is static folded into it.
if(EMSCRIPTEN) # It has no shared libraries.
    add_library(td_c STATIC)
else()
    add_library(td_c SHARED)
endif()
add_library(td::c ALIAS td_c)
td_add_sources(td_c src/capi)
td_configure_library(td_c c)
set_target_properties(td_c PROPERTIES
    SOVERSION ${PROJECT_VERSION_MAJOR} INTERFACE_COMPILE_FEATURES "")
target_include_directories(td_c PRIVATE src)
target_link_libraries(td_c PRIVATE td td_sim)
