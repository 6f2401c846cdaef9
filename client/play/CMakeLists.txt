cmake_path(GET TD_FONT PARENT_PATH font_folder)
cmake_path(GET TD_FONT STEM font)
find_file(TD_FONT_BOLD NAMES ${font}Bold.ttf ${font}bd.ttf
    PATHS ${font_folder} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "Its bold weight, if it has one")

add_library(td_play_paint STATIC)
td_configure_target(td_play_paint)
td_add_sources(td_play_paint paint)
target_include_directories(td_play_paint PUBLIC .)
target_link_libraries(td_play_paint PUBLIC td_support PRIVATE Freetype::Freetype)

# Input, layout, screens and the frame: all that is the same on every platform.
add_library(td_play_screens STATIC)
td_configure_target(td_play_screens)
td_add_sources(td_play_screens app host input model screens ui)
td_embed(td_play_screens text ${PROJECT_SOURCE_DIR}/data/text)
target_link_libraries(td_play_screens PUBLIC td_play_paint td_common td_scene PRIVATE td_fmt)

if(NOT EMSCRIPTEN) # A phone needs all the speed that it can get.
    td_optimise_lightly(td_play_screens)
endif()

add_subdirectory(platform/${td_platform})
