blitloom_sources(blitloom_core color.cpp image.cpp image_view.cpp palette.cpp sprite.cpp)
