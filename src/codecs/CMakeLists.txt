blitloom_depends(blitloom png zlib OPTIONAL gif isal jpeg webpdemux webp)

blitloom_sources(blitloom
  bmp_decoder.cpp gif_decoder.cpp gif_wide_codes.cpp inflate.cpp jpeg_decoder.cpp load_image.cpp pcx_decoder.cpp
  png_decoder.cpp webp_decoder.cpp)
add_subdirectory(aseprite)
