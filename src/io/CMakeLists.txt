find_package(Threads REQUIRED)

blitloom_link_modules(blitloom libdeflate libgif libisal libjpeg libutf8proc spng zlib)
target_link_libraries(blitloom PRIVATE Threads::Threads)

blitloom_sources(blitloom
  file.cpp letter_case.cpp output_file.cpp path_resolver.cpp printable.cpp utf8.cpp
  images/bmp_decoder.cpp images/gif_decoder.cpp images/jpeg_decoder.cpp images/load_image.cpp images/pcx_decoder.cpp
  images/png_decoder.cpp
  png/band_encoder.cpp png/save_png.cpp png/writer.cpp
  export/axis.cpp export/band_pool.cpp export/in_order.cpp export/map_export.cpp export/parts.cpp export/resampler.cpp
  export/scene.cpp export/timeline.cpp)

# Highway includes this file again for each instruction set, so it stays out of unity builds. It needs only the headers.
find_package(hwy REQUIRED)
target_sources(blitloom PRIVATE row_kernels.cpp)
get_target_property(hwy_headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(blitloom SYSTEM PRIVATE ${hwy_headers})
set_source_files_properties(row_kernels.cpp TARGET_DIRECTORY blitloom PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(tiled)
