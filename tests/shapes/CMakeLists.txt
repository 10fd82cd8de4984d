blitloom_test(shapes EACH_ISA LABELS core LIBRARIES draw_oracle test_allocations
  SOURCES flood_test.cpp panel_test.cpp shape_test.cpp)
