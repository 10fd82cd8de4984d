blitloom_sources(blitloom_core
  block_cache.cpp block_picture.cpp block_store.cpp camera.cpp cell_layer.cpp cell_store.cpp composed_draw.cpp
  composed_view.cpp draw_cells.cpp draw_map.cpp draw_objects.cpp flatten.cpp footprint.cpp image_layer.cpp
  index_art.cpp lattice.cpp layer.cpp layer_checks.cpp layer_painter.cpp map.cpp map_bounds.cpp map_overlay.cpp
  object_index.cpp object_layer.cpp object_store.cpp outline.cpp parse_number.cpp picture.cpp placed_tile.cpp
  projection.cpp properties.cpp resample_cache.cpp sample_cells.cpp sampled_grid.cpp text_picture.cpp tile_cache.cpp
  tile_layer.cpp tileset.cpp)
blitloom_vector_sources(blitloom_core sample_kernel.cpp)
