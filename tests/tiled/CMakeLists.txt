blitloom_test(tiled LIBRARIES blitloom
  SOURCES bad_files_test.cpp layers_test.cpp objects_test.cpp ordinary_files_test.cpp tilesets_test.cpp worlds_test.cpp)
blitloom_depends(test_tiled zlib)
