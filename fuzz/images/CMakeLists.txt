blitloom_fuzzer(images SOURCES images.cpp LIBRARIES blitloom)
