blitloom_depends(blitloom OPTIONAL pcre2 zstd)

blitloom_sources(blitloom
  cell_data.cpp file_pattern.cpp filter.cpp load_art.cpp load_map.cpp loader.cpp project.cpp properties.cpp read_map.cpp
  read_object.cpp read_text.cpp read_tile_layer.cpp read_tileset.cpp read_world.cpp shared_art.cpp values.cpp)
