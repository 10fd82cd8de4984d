blitloom_sources(blitloom blt.cpp clipper.cpp result.cpp sprite_cache.cpp surface.cpp surface_palette.cpp window.cpp)
