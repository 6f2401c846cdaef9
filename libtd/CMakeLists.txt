add_library(td)
add_library(td::td ALIAS td)
td_add_sources(td src/base src/map src/rules src/combat src/modes src/game src/files)
td_configure_library(td td)
td_embed(td standard_rules ${PROJECT_SOURCE_DIR}/data/rules)
td_embed(td first_edition ${PROJECT_SOURCE_DIR}/data/editions/1)
td_embed(td bases ${PROJECT_SOURCE_DIR}/data/bases)
add_subdirectory(support)
target_sources(td PRIVATE $<TARGET_OBJECTS:td_support_objects>)
target_include_directories(td PRIVATE src support)
# All that includes the library's own headers must pick the same kernels.
set(kernels TD_VECTOR_KERNELS=$<BOOL:${TD_VECTOR_KERNELS}>)
target_compile_definitions(td PRIVATE ${kernels})
if(BUILD_SHARED_LIBS)
    target_compile_definitions(td PUBLIC TD_SHARED)
endif()

if(TD_BUILD_TESTS OR TD_BUILD_BENCH)
    # For the plain version, and tests that look inside the library.
    add_library(td_internal INTERFACE)
    add_library(td::internal ALIAS td_internal)
    target_include_directories(td_internal INTERFACE src)
    target_compile_definitions(td_internal INTERFACE ${kernels})
    target_link_libraries(td_internal INTERFACE td_support)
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
target_link_libraries(td_c PRIVATE td td_sim $<BUILD_INTERFACE:td_support>)
