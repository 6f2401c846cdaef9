find_package(Threads REQUIRED)
td_add_library(td_sim sim)
target_link_libraries(td_sim PUBLIC td::td
    PRIVATE Threads::Threads $<BUILD_INTERFACE:td_fmt> $<BUILD_INTERFACE:td_support>)
