blitloom_sources(blitloom
  array_layout.cpp array_scan.cpp bsave.cpp freebasic.cpp get_array.cpp packing.cpp read_pictures.cpp screen_dump.cpp
  sprite_file.cpp
  guess/array_readings.cpp guess/basic_source.cpp guess/code_length.cpp guess/folder.cpp guess/guess.cpp
  guess/readings.cpp guess/screen_readings.cpp guess/verdict.cpp
  palettes/default_palettes.cpp palettes/level_bits.cpp palettes/palette_file.cpp palettes/palette_finder.cpp
  palettes/text_palette.cpp
  screen/arrays.cpp screen/circle.cpp screen/colors.cpp screen/draw_commands.cpp screen/lines.cpp screen/paint.cpp
  screen/print.cpp screen/screen.cpp)

blitloom_vector_sources(blitloom packing_kernels.cpp)
