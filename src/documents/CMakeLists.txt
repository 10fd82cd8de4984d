blitloom_sources(blitloom path_resolver.cpp)
