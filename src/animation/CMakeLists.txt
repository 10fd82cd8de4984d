blitloom_sources(blitloom_core animation.cpp)
