blitloom_depends(blitloom pcre2 OPTIONAL zstd)

blitloom_sources(blitloom
  cell_data.cpp filter.cpp load_map.cpp loader.cpp read_map.cpp read_object.cpp read_properties.cpp
  read_tile_layer.cpp read_tileset.cpp read_world.cpp values.cpp)
