# Finds what td-play needs. If any of it is missing, TD_BUILD_PLAY=AUTO leaves td-play out, and ON
# stops.
set(td_play_lacks "")

if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/web_dependencies.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/desktop_dependencies.cmake)
endif()

set(td_font_folders
    /usr/share/fonts/truetype/nanum /usr/share/fonts/nanum /usr/share/fonts/TTF
    /usr/share/fonts/naver-nanum-barun-gothic-fonts /usr/local/share/fonts
    $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts /System/Library/Fonts $ENV{WINDIR}/Fonts)
find_file(TD_FONT NAMES NanumBarunGothic.ttf malgun.ttf AppleSDGothicNeo.ttc
    PATHS ${td_font_folders} NO_CMAKE_FIND_ROOT_PATH DOC "The font of td-play")
find_file(TD_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-nanum NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH DOC "The licence of NanumBarunGothic, without which it is not installed")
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
