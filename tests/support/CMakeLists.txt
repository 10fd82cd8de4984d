add_library(test_allocations STATIC allocations.cpp)
target_compile_features(test_allocations PRIVATE cxx_std_20)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(test_allocations PRIVATE BLITLOOM_SANITIZED)
endif()

add_library(test_pages STATIC pages.cpp)
target_compile_features(test_pages PUBLIC cxx_std_20)
target_include_directories(test_pages PUBLIC ${PROJECT_SOURCE_DIR}/tests)
