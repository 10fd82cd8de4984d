blitloom_link_modules(blitloom libdeflate libisal zlib)

blitloom_sources(blitloom band_encoder.cpp save_png.cpp writer.cpp)
