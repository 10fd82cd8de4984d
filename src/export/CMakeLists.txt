find_package(Threads REQUIRED)
target_link_libraries(blitloom PRIVATE Threads::Threads)

blitloom_sources(blitloom axis.cpp band_pool.cpp in_order.cpp map_export.cpp parts.cpp resampler.cpp scene.cpp timeline.cpp)
