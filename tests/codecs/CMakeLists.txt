blitloom_test(codecs LIBRARIES blitloom SOURCES other_images_test.cpp png_decoder_test.cpp)
blitloom_depends(test_codecs zlib)
