find_package(hwy REQUIRED)
target_link_libraries(blitloom_core PRIVATE hwy::hwy)

# Highway includes this file again for each instruction set, so it stays out of unity builds.
target_sources(blitloom_core PRIVATE dispatch.cpp)
set_source_files_properties(dispatch.cpp TARGET_DIRECTORY blitloom_core PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS BLITLOOM_VERSION="${PROJECT_VERSION}")
