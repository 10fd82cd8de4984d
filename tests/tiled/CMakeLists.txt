blitloom_test(tiled LIBRARIES blitloom SOURCES
  bad_files_test.cpp classes_test.cpp layers_test.cpp missing_art_test.cpp objects_test.cpp odd_files_test.cpp
  ordinary_files_test.cpp sharing_test.cpp tilesets_test.cpp worlds_test.cpp)
blitloom_depends(test_tiled zlib)

if(TARGET blitloom_cli AND UNIX)
  blitloom_sources(test_tiled info_test.cpp)
  target_link_libraries(test_tiled PRIVATE test_program)
endif()
