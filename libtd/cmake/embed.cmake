# td_embed(target name folder) compiles a folder's JSON files into a target. It writes the header
# <embedded/NAME.hpp>, whose array td::embedded::NAME has a pair of std::string_view for each file,
# in order: its path within the folder, and its bytes.
function(td_embed target name folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.json)
    string(REPEAT "." 32 line)
    set(arrays "")
    set(entries "")
    foreach(file IN LISTS files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
        list(FIND files ${file} index)
        set(array ${name}_${index})
        # Characters, not a string: MSVC limits a literal to 16,380 bytes, and joined ones to 65,535.
        file(READ ${folder}/${file} hex HEX)
        string(REGEX REPLACE "(${line})" "\\1\n" lines "${hex}")
        string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," characters "${lines}")
        string(APPEND arrays "constexpr char ${array}[] = {\n${characters}0};\n")
        string(APPEND entries "{\"${file}\", {${array}, sizeof ${array} - 1}},\n")
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/generated)
    file(CONFIGURE OUTPUT ${output}/embedded/${name}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
#include <utility>
namespace td::embedded {
@arrays@
constexpr std::pair<std::string_view, std::string_view> @name@[] = {
@entries@};
}
]])
    target_include_directories(${target} SYSTEM PRIVATE ${output})
endfunction()
