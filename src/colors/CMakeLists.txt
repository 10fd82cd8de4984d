blitloom_sources(blitloom_core choose_palette.cpp color_cube.cpp color_matcher.cpp nearest.cpp palette_tools.cpp)
