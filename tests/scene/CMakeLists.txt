if(TARGET td_scene)
    td_add_tests(scene_tests td_scene PkgConfig::epoxy)
endif()
