blitloom_test(documents LIBRARIES blitloom SOURCES document_test.cpp file_source_test.cpp)
