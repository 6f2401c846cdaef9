find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

add_library(td_scene STATIC)
td_configure_target(td_scene)
td_add_sources(td_scene .)
target_include_directories(td_scene PUBLIC ..)
target_link_libraries(td_scene PUBLIC td::td glm::glm PRIVATE PkgConfig::epoxy)
