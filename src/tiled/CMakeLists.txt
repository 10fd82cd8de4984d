blitloom_depends(blitloom deflate pcre2 zstd)

blitloom_sources(blitloom
  cell_data.cpp filter.cpp load_map.cpp loader.cpp read_map.cpp read_object.cpp read_properties.cpp
  read_tile_layer.cpp read_tileset.cpp read_world.cpp)
