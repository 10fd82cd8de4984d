blitloom_sources(blitloom_core
  arcs.cpp circle_outline.cpp flood_fill.cpp lines.cpp ovals.cpp panels.cpp points.cpp polygons.cpp rect_outline.cpp
  spans.cpp thin_line.cpp)
blitloom_vector_sources(blitloom_core span_kernels.cpp)
