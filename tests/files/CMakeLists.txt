blitloom_test(files LIBRARIES blitloom SOURCES file_test.cpp output_file_test.cpp)
