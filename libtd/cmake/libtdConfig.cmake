# Defines td::td (the C++ API), td::sim (bots and simulation) and td::c (the C API).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/libtdTargets.cmake)
