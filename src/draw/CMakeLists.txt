find_package(Threads REQUIRED)
target_link_libraries(blitloom_core PRIVATE Threads::Threads)

blitloom_sources(blitloom_core
  band_renderer.cpp canvas.cpp clip_mask.cpp clip_stack.cpp collision.cpp draw_list.cpp grid.cpp overlap.cpp paint.cpp
  painter.cpp pipeline.cpp plan.cpp prepare.cpp recording.cpp sampler.cpp thread_pool.cpp)
