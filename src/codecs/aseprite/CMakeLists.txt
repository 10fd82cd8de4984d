blitloom_sources(blitloom blend.cpp flatten.cpp parse.cpp pixels.cpp)
