blitloom_sources(blitloom
  array_layout.cpp bsave.cpp code_length.cpp default_palettes.cpp get_array.cpp guess.cpp jasc_palette.cpp packing.cpp
  palette_file.cpp palette_finder.cpp readings.cpp screen.cpp screen_dump.cpp sprite_file.cpp)
