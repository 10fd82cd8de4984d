blitloom_sources(blitloom
  array_layout.cpp array_readings.cpp bsave.cpp code_length.cpp default_palettes.cpp get_array.cpp guess.cpp packing.cpp
  palette_file.cpp palette_finder.cpp readings.cpp screen.cpp screen_dump.cpp screen_readings.cpp sprite_file.cpp
  text_palette.cpp)

# Highway includes this file again for each instruction set, so it stays out of unity builds.
target_sources(blitloom PRIVATE packing_kernels.cpp)
set_source_files_properties(packing_kernels.cpp TARGET_DIRECTORY blitloom PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
