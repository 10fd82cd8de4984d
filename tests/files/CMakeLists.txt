blitloom_test(files LIBRARIES blitloom SOURCES file_test.cpp output_file_test.cpp)
if(UNIX)
  blitloom_sources(test_files posix_test.cpp)
endif()
