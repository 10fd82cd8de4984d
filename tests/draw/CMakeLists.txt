# The reference renderer and the random trials are optimised, and shared with the fuzzer.
add_library(draw_oracle STATIC)
blitloom_sources(draw_oracle
  oracle/guarded_memory.cpp oracle/random_art.cpp oracle/random_draw.cpp oracle/reference.cpp oracle/trials.cpp)
set_target_properties(draw_oracle PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(draw_oracle PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(draw_oracle PUBLIC blitloom_core test_pages)

blitloom_test(draw EACH_ISA LABELS core LIBRARIES draw_oracle test_allocations
  SOURCES allocation_test.cpp colors_test.cpp field_reports_test.cpp grid_test.cpp instruction_sets_test.cpp lifetime_test.cpp
          painter_test.cpp property_test.cpp stretch_test.cpp threads_test.cpp widths_test.cpp)
