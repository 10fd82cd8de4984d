blitloom_sources(blitloom_core bands.cpp box_union.cpp dirty_tracker.cpp region.cpp transform.cpp)
