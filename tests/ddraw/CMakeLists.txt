blitloom_test(ddraw
  SOURCES blt_fast_test.cpp blt_test.cpp clipper_test.cpp color_key_test.cpp repeated_blt_test.cpp surface_test.cpp
  LIBRARIES blitloom)
