# Every path in the installed tree is relative to the tree, so that it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(td_data_dir share/libtd)
set(td_doc_dir share/doc/libtd)
set(td_cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/libtd)

# Lets a target find the shared libraries from the folder that it is installed to.
function(td_find_libraries_from target folder)
    file(RELATIVE_PATH way ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET ${target} PROPERTY
        INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${way})
endfunction()

function(td_install_pkg_config name description libs requires)
    file(RELATIVE_PATH libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
    file(RELATIVE_PATH includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    file(RELATIVE_PATH prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
    string(REGEX REPLACE "/$" "" prefix ${prefix})
    if(BUILD_SHARED_LIBS)
        set(defines " -DTD_SHARED")
    elseif(TD_C_STATIC)
        set(defines " -DTD_C_STATIC")
    endif()
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libtd.pc.in ${name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
endfunction()

# What is compiled into the binaries keeps its notice beside them, where the system has a copy.
function(td_install_notices component)
    foreach(package IN LISTS ARGN)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${td_doc_dir}/licences
            RENAME ${package}.txt COMPONENT ${component} OPTIONAL)
    endforeach()
endfunction()

get_property(td_libraries GLOBAL PROPERTY TD_LIBRARIES)
install(TARGETS ${td_libraries} EXPORT libtd COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(library IN LISTS td_libraries)
    td_find_libraries_from(${library} ${CMAKE_INSTALL_FULL_LIBDIR})
endforeach()
install(DIRECTORY libtd/include/td libtd/sim/include/td TYPE INCLUDE COMPONENT library)
install(EXPORT libtd NAMESPACE td:: FILE libtdTargets.cmake DESTINATION ${td_cmake_dir}
    COMPONENT library)
write_basic_package_version_file(libtdConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(libtd/cmake/libtdConfig.cmake.in libtdConfig.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libtdConfig.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/libtdConfigVersion.cmake DESTINATION ${td_cmake_dir} COMPONENT library)
td_install_pkg_config(libtd "${PROJECT_DESCRIPTION} (C++20)" -ltd "")
set(td_c_libs -ltd_c)
if(TD_C_STATIC) # A C compiler does not link the C++ runtime by itself.
    set(td_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
    list(FILTER td_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
    list(TRANSFORM td_runtime PREPEND " -l")
    string(APPEND td_c_libs ${td_runtime})
endif()
td_install_pkg_config(libtd-c "The C API of libtd" "${td_c_libs}" "")
if(TD_SIMULATOR)
    td_install_pkg_config(libtd-sim "Bots and balance simulation for libtd" "-ltd_sim -pthread"
        "libtd = ${PROJECT_VERSION}")
endif()

install(FILES LICENSE DESTINATION ${td_doc_dir} COMPONENT library)
td_install_notices(library libfmt-dev libfast-float-dev)
install(DIRECTORY data/ DESTINATION ${td_data_dir} COMPONENT data)
install(FILES README.md DESTINATION ${td_doc_dir} COMPONENT docs OPTIONAL)
install(DIRECTORY docs DESTINATION ${td_doc_dir} COMPONENT docs USE_SOURCE_PERMISSIONS
    PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)

foreach(program IN ITEMS td-sim td-play)
    if(TARGET ${program})
        install(TARGETS ${program} COMPONENT programs)
        td_install_notices(programs libcli11-dev)
        if(BUILD_SHARED_LIBS)
            td_find_libraries_from(${program} ${CMAKE_INSTALL_FULL_BINDIR})
        endif()
    endif()
endforeach()

if(TARGET td-play)
    td_install_notices(programs libglm-dev)
    install(FILES client/td-play.desktop DESTINATION share/applications COMPONENT programs)
    install(FILES client/td-play.svg DESTINATION share/icons/hicolor/scalable/apps
        COMPONENT programs)
    # The font travels only together with its licence. Any other stays where CMake found it.
    if(TD_FONT_LICENCE AND TD_FONT MATCHES "NanumBarunGothic\\.ttf$")
        install(FILES ${TD_FONT} $<$<BOOL:${TD_FONT_BOLD}>:${TD_FONT_BOLD}>
            DESTINATION ${td_data_dir}/fonts COMPONENT programs)
        install(FILES ${TD_FONT_LICENCE} DESTINATION ${td_data_dir}/fonts RENAME LICENSE.txt
            COMPONENT programs)
    endif()
endif()
