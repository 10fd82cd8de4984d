blitloom_fuzzer(rgndata SOURCES rgndata.cpp LIBRARIES blitloom)
