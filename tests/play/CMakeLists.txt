if(NOT TARGET td-play)
    return()
endif()

td_add_tests(td_play_tests td_play_window)

# Each of these starts an X server of its own, and works the real window with xdotool.
foreach(area IN ITEMS endless games camera campaign command_line keyboards frame_rate)
    td_add_python_test(play.window.${area} test_${area}.py TD_PLAY=$<TARGET_FILE:td-play>)
endforeach()
