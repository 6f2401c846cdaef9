# What td-play needs in a browser. It adds what is missing to td_play_lacks.
set(td_platform web)
set(td_opengl "")
enable_language(C)

td_header_dependency(td_glm HEADER glm/glm.hpp
    URL https://github.com/g-truc/glm/archive/refs/tags/0.9.9.8.tar.gz
    SHA256 7d508ab72cb5d43227a3711420f06ff99b0a0cb63ee2f93631b162bfe1fe9592 INCLUDE .)
add_library(glm::glm ALIAS td_glm)

# Of FreeType, only what draws a TrueType font, which keeps the download small.
FetchContent_Declare(td_freetype
    URL https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz
    URL_HASH SHA256=4766f20157cc4cf0cd292f80bf917f92d1c439b243ac3018debf6b9140c41a7f
    SOURCE_SUBDIR sources-only)
FetchContent_MakeAvailable(td_freetype)
file(CONFIGURE OUTPUT freetype/td_modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(sources base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem autofit/autofit
    gzip/ftgzip sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM sources REPLACE ".+" "${td_freetype_SOURCE_DIR}/src/\\0.c")
add_library(td_freetype STATIC ${sources})
target_compile_definitions(td_freetype PRIVATE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<td_modules.h>")
target_compile_options(td_freetype PRIVATE -w)
target_include_directories(td_freetype SYSTEM PUBLIC ${td_freetype_SOURCE_DIR}/include
    PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/freetype)
add_library(Freetype::Freetype ALIAS td_freetype)

find_program(TD_HB_SUBSET hb-subset)
if(NOT TD_HB_SUBSET)
    list(APPEND td_play_lacks "hb-subset, to cut the font down (libharfbuzz-bin)")
endif()
find_program(TD_PYTHON python3 REQUIRED)
