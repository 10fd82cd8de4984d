blitloom_fuzzer(fonts SOURCES fonts.cpp LIBRARIES blitloom)
