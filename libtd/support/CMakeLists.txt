# JSON and text for the library, the simulator and the programs, so that all files have the same
# tolerance and the same faults. It is compiled once, into libtd, and is no part of the API.
add_library(td_support_objects OBJECT)
td_add_sources(td_support_objects .)
td_configure_library_code(td_support_objects)
target_include_directories(td_support_objects PRIVATE . ../include)
target_link_libraries(td_support_objects PRIVATE td_boost td_fmt td_fast_float)

add_library(td_support INTERFACE)
target_include_directories(td_support INTERFACE .)
# A shared libtd hides it, so each user then links the objects too.
if(BUILD_SHARED_LIBS)
    add_library(td_support_archive STATIC $<TARGET_OBJECTS:td_support_objects>)
    target_link_libraries(td_support_archive PRIVATE td::td)
    target_link_libraries(td_support INTERFACE td_support_archive)
endif()
target_link_libraries(td_support INTERFACE td::td)
