# Each example is a project of its own. The tests build them here too, with the project's warnings.
foreach(example IN ITEMS embed tutorial terminal c)
    add_subdirectory(${example})
endforeach()
foreach(program IN ITEMS embed ford orchard autoplay)
    td_configure_target(${program})
    set_target_properties(${program} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
