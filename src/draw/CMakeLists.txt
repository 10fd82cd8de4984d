blitloom_sources(blitloom_core
  arena.cpp band_renderer.cpp blending.cpp canvas.cpp clip_mask.cpp clip_stack.cpp collision.cpp direct_sampling.cpp draw_list.cpp
  draw_sprite.cpp grid.cpp grid_occlusion.cpp grid_paint.cpp image_draw.cpp misuse.cpp overlap.cpp paint.cpp painter.cpp
  pipeline.cpp prepare.cpp recording.cpp sampler.cpp scale_rows.cpp slivers.cpp thread_pool.cpp)
