# Packing the four edges of a box into a vector makes the short paths here slower.
target_compile_options(blitloom_core PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-tree-slp-vectorize>)

find_package(Threads REQUIRED)
target_link_libraries(blitloom_core PRIVATE Threads::Threads)

blitloom_sources(blitloom_core
  band_renderer.cpp canvas.cpp clip_mask.cpp clip_stack.cpp collision.cpp draw_list.cpp grid.cpp overlap.cpp paint.cpp
  painter.cpp pipeline.cpp plan.cpp prepare.cpp recording.cpp sampler.cpp slivers.cpp thread_pool.cpp)
