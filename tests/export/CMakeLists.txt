find_package(ZLIB REQUIRED)

blitloom_test(export LIBRARIES blitloom ZLIB::ZLIB
  SOURCES in_order_test.cpp map_export_test.cpp resampler_test.cpp save_png_test.cpp timeline_test.cpp)
