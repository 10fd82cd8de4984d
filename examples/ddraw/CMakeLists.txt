# The same lines build it on Windows, with the system's DirectDraw.
if(TARGET blitloom::win32)
  blitloom_win32_game(example_ddraw clipping.cpp)
endif()
