blitloom_test(image LABELS core LIBRARIES blitloom_core SOURCES image_test.cpp)
