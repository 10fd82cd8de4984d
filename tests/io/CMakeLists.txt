find_package(ZLIB REQUIRED)

blitloom_test(io
  SOURCES file_test.cpp output_file_test.cpp images/png_decoder_test.cpp images/other_images_test.cpp
          png/save_png_test.cpp export/in_order_test.cpp export/map_export_test.cpp export/resampler_test.cpp
          export/timeline_test.cpp
  LIBRARIES blitloom ZLIB::ZLIB)

add_subdirectory(tiled)
