cmake_path(GET TD_FONT PARENT_PATH font_folder)
cmake_path(GET TD_FONT STEM font)
find_file(TD_FONT_BOLD NAMES ${font}Bold.ttf ${font}bd.ttf
    PATHS ${font_folder} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "Its bold weight, if it has one")

add_library(td_play_paint STATIC)
td_configure_target(td_play_paint)
td_add_sources(td_play_paint paint)
target_include_directories(td_play_paint PUBLIC .)
target_link_libraries(td_play_paint PRIVATE Freetype::Freetype)

# Input, layout and screens: all that works, and is tested, without a window.
add_library(td_play_screens STATIC)
td_configure_target(td_play_screens)
td_add_sources(td_play_screens app input model screens ui)
td_embed(td_play_screens text ${PROJECT_SOURCE_DIR}/data/text)
target_link_libraries(td_play_screens PUBLIC td_play_paint td_common td_scene PRIVATE td_fmt)

add_library(td_play_window STATIC)
td_configure_target(td_play_window)
td_add_sources(td_play_window host platform)
# These stay out of the merged unit: <windows.h> and Xlib take names such as near, None and Status.
set_source_files_properties(platform/display.cpp platform/system.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
configure_file(${PROJECT_SOURCE_DIR}/bench/workloads/siege.json siege/siege.json COPYONLY)
td_embed(td_play_window siege ${CMAKE_CURRENT_BINARY_DIR}/siege)
target_compile_definitions(td_play_window PRIVATE
    TD_FONT_FILE="${TD_FONT}" TD_FONT_BOLD_FILE="${TD_FONT_BOLD}")
target_link_libraries(td_play_window PUBLIC td_play_screens PRIVATE ${td_sfml})
if(WIN32)
    target_link_libraries(td_play_window PRIVATE imm32)
elseif(APPLE)
    target_link_libraries(td_play_window PRIVATE "-framework CoreFoundation")
else()
    target_link_libraries(td_play_window PRIVATE X11::X11)
endif()

add_executable(td-play)
td_configure_target(td-play)
td_add_sources(td-play main)
target_compile_definitions(td-play PRIVATE TD_RELEASE="${PROJECT_VERSION}")
target_link_libraries(td-play PRIVATE td_play_window td_cli11)
if(MSVC)
    target_sources(td-play PRIVATE platform/td-play.manifest)
elseif(WIN32)
    target_sources(td-play PRIVATE platform/td-play.rc)
endif()

# Only the rasteriser gains from full optimisation, which would double the time to compile the rest.
if(NOT MSVC)
    set(lightly $<$<NOT:$<CONFIG:Debug>>:-O1>)
    target_compile_options(td_play_screens PRIVATE ${lightly})
    target_compile_options(td_play_window PRIVATE ${lightly})
    target_compile_options(td-play PRIVATE -O0)
endif()
