blitloom_test(animation SOURCES animation_test.cpp LIBRARIES blitloom::core)
