blitloom_fuzzer(draw SOURCES draw.cpp LIBRARIES draw_oracle)
