blitloom_sources(blitloom
  axis.cpp band_pool.cpp batch_export.cpp batch_names.cpp coverage.cpp in_order.cpp map_export.cpp parts.cpp
  picture_export.cpp resampler.cpp scene.cpp shapes_only.cpp timeline.cpp web_export.cpp web_page.cpp web_site.cpp)
blitloom_vector_sources(blitloom scale_kernels.cpp)
