add_executable(td-web)
td_configure_target(td-web)
td_add_sources(td-web .)
set_target_properties(td-web PROPERTIES OUTPUT_NAME td)
target_link_libraries(td-web PRIVATE td_play_screens embind)
target_link_options(td-web PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORT_EXCEPTION_HANDLING_HELPERS)

add_custom_target(td_site ALL
    COMMAND ${TD_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/make_site.py ${PROJECT_BINARY_DIR}/site
        --program $<TARGET_FILE:td-web> --text ${PROJECT_SOURCE_DIR}/data --subset ${TD_HB_SUBSET}
        --fonts ${TD_FONT} $<$<BOOL:${TD_FONT_BOLD}>:${TD_FONT_BOLD}>
        --licences ${PROJECT_SOURCE_DIR}/LICENSE ${td_freetype_SOURCE_DIR}/docs/FTL.TXT
        $<$<BOOL:${TD_FONT_LICENCE}>:${TD_FONT_LICENCE}>
    COMMAND_EXPAND_LISTS VERBATIM)
add_dependencies(td_site td-web)
