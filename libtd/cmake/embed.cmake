# td_embed(target name folder) compiles a folder's JSON files into a target. It writes
# "<name>.inc", which lists them in order as {"relative/path.json", std::string_view} entries:
#
#     constexpr File files[] = {
#     #include "<name>.inc"
#     };
function(td_embed target name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.json)
    set(entries "")
    foreach(file IN LISTS files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
        file(READ ${folder}/${file} hex HEX)
        string(LENGTH "${hex}" digits)
        math(EXPR bytes "${digits} / 2")
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND entries "{\"${file}\", std::string_view(\"${escaped}\", ${bytes})},\n")
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${output}/${name}.inc CONTENT "${entries}" @ONLY)
    target_include_directories(${target} SYSTEM PRIVATE ${output})
endfunction()
