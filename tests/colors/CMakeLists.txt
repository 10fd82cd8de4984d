blitloom_test(colors SOURCES palette_tools_test.cpp LIBRARIES blitloom::core)
