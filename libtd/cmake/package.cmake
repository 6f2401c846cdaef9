# `cpack` makes an archive anywhere, and a .deb too where dpkg is at hand.
set(CPACK_GENERATOR TGZ)
find_program(TD_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(TD_DPKG_SHLIBDEPS)
if(TD_DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()

string(TOLOWER libtd-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The libtd authors")
set(CPACK_PACKAGE_DESCRIPTION "The game td-play, the balance simulator td-sim, and the C++ and C
libraries and headers to build tower defence into another program.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
include(CPack)
