find_package(ZLIB REQUIRED)

blitloom_test(io
  SOURCES file_test.cpp output_file_test.cpp images/png_decoder_test.cpp images/other_images_test.cpp
          png/save_png_test.cpp
  LIBRARIES blitloom ZLIB::ZLIB)
