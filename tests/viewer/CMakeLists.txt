if(TARGET blitloom_viewer)
  blitloom_test(viewer SOURCES files_test.cpp guides_test.cpp panels_test.cpp steering_test.cpp viewport_test.cpp
    LIBRARIES blitloom_viewer test_program)
endif()
