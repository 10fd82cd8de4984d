blitloom_link_modules(blitloom libdeflate libgif libjpeg spng zlib)

blitloom_sources(blitloom bmp_decoder.cpp gif_decoder.cpp jpeg_decoder.cpp load_image.cpp pcx_decoder.cpp png_decoder.cpp)
blitloom_vector_sources(blitloom row_kernels.cpp)
