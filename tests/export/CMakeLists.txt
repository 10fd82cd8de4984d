blitloom_test(export LIBRARIES blitloom
  SOURCES in_order_test.cpp map_export_test.cpp resampler_test.cpp save_image_test.cpp timeline_test.cpp web_map_test.cpp)
blitloom_depends(test_export zlib OPTIONAL gif webp webpdemux)
