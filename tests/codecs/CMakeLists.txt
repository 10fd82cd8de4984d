find_package(ZLIB REQUIRED)

blitloom_test(codecs LIBRARIES blitloom ZLIB::ZLIB SOURCES other_images_test.cpp png_decoder_test.cpp)
