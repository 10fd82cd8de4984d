blitloom_sources(blitloom blt.cpp clipper.cpp result.cpp surface.cpp surface_palette.cpp window.cpp)
