blitloom_fuzzer(sheets SOURCES sheets.cpp LIBRARIES blitloom)
