blitloom_sources(blitloom_core
  art.cpp cell_layer.cpp cell_store.cpp footprint.cpp image_layer.cpp index_art.cpp lattice.cpp layer.cpp map.cpp
  map_bounds.cpp object_index.cpp object_layer.cpp parse_number.cpp properties.cpp stamp.cpp tile_layer.cpp tiled_tint.cpp tileset.cpp)
