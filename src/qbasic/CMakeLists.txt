blitloom_sources(blitloom
  array_layout.cpp array_readings.cpp bsave.cpp code_length.cpp default_palettes.cpp get_array.cpp guess.cpp packing.cpp
  palette_file.cpp palette_finder.cpp readings.cpp screen.cpp screen_dump.cpp screen_readings.cpp sprite_file.cpp
  text_palette.cpp)

blitloom_vector_sources(blitloom packing_kernels.cpp)
