blitloom_sources(blitloom_core color.cpp image.cpp image_view.cpp key_match.cpp palette.cpp sprite.cpp)
