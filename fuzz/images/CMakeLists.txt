find_package(ZLIB REQUIRED)

blitloom_fuzzer(images SOURCES images.cpp LIBRARIES blitloom ZLIB::ZLIB)
target_include_directories(fuzz_images PRIVATE ${PROJECT_SOURCE_DIR}/tests)
