blitloom_test(text EACH_ISA LABELS core LIBRARIES draw_oracle test_allocations
  SOURCES draw_test.cpp font_test.cpp layout_test.cpp)
