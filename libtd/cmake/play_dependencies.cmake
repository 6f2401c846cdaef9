# Finds what td-play needs. If any of it is missing, TD_BUILD_PLAY=AUTO leaves td-play out, and ON
# stops.
set(td_play_lacks "")

# SFML 2 and 3 name their components differently, and each refuses the other's. Asking for a version
# that there is not lists those at hand, in the order of the search.
find_package(SFML 0 EXACT QUIET CONFIG)
foreach(version config IN ZIP_LISTS SFML_CONSIDERED_VERSIONS SFML_CONSIDERED_CONFIGS)
    if(version MATCHES "^(2\\.[5-9]|3)[0-9.]*$")
        cmake_path(GET config PARENT_PATH folder)
        set(SFML_DIR ${folder} CACHE PATH "The folder of SFMLConfig.cmake" FORCE)
        if(version VERSION_LESS 3)
            find_package(SFML CONFIG COMPONENTS graphics)
            set(td_sfml sfml-graphics)
        else()
            find_package(SFML CONFIG COMPONENTS Graphics)
            set(td_sfml SFML::Graphics)
        endif()
        break()
    endif()
endforeach()
if(NOT SFML_FOUND)
    list(APPEND td_play_lacks "SFML 2.5 to 3 (libsfml-dev)")
endif()

find_package(Freetype QUIET)
if(NOT Freetype_FOUND)
    list(APPEND td_play_lacks "FreeType (libfreetype-dev)")
endif()

find_package(glm QUIET)
if(NOT glm_FOUND)
    list(APPEND td_play_lacks "GLM (libglm-dev)")
endif()

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(epoxy QUIET IMPORTED_TARGET GLOBAL epoxy)
endif()
if(NOT TARGET PkgConfig::epoxy)
    list(APPEND td_play_lacks "libepoxy, through pkg-config (libepoxy-dev, pkg-config)")
endif()

if(NOT WIN32 AND NOT APPLE)
    find_package(X11 QUIET)
    if(NOT X11_FOUND)
        list(APPEND td_play_lacks "Xlib (libx11-dev)")
    endif()
endif()

set(td_font_folders
    /usr/share/fonts/truetype/nanum /usr/share/fonts/nanum /usr/share/fonts/TTF
    /usr/share/fonts/naver-nanum-barun-gothic-fonts /usr/local/share/fonts
    $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts /System/Library/Fonts $ENV{WINDIR}/Fonts)
find_file(TD_FONT NAMES NanumBarunGothic.ttf malgun.ttf AppleSDGothicNeo.ttc
    PATHS ${td_font_folders} NO_CMAKE_FIND_ROOT_PATH DOC "The font of td-play")
if(NOT TD_FONT)
    list(APPEND td_play_lacks "a font with Korean and Latin letters (fonts-nanum, or -DTD_FONT=<file>)")
endif()

if(td_play_lacks)
    list(JOIN td_play_lacks "\n  " td_play_lacks)
    if(NOT TD_BUILD_PLAY STREQUAL "AUTO")
        message(FATAL_ERROR "td-play cannot be built without:\n  ${td_play_lacks}")
    endif()
    message(WARNING "Leaving out td-play, which needs:\n  ${td_play_lacks}")
    set(TD_BUILD_PLAY OFF)
endif()
