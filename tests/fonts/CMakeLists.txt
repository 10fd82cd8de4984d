blitloom_test(fonts SOURCES c_test.cpp font_file_test.cpp LIBRARIES blitloom)
