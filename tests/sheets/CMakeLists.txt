blitloom_test(sheets SOURCES aseprite_test.cpp atlas_test.cpp LIBRARIES blitloom)
if(BLITLOOM_HAS_GIF)
  blitloom_sources(test_sheets gif_test.cpp)
endif()
