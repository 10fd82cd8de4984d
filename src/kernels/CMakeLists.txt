blitloom_vector_sources(blitloom_core dispatch.cpp kernels.cpp sampling.cpp)
set_source_files_properties(dispatch.cpp TARGET_DIRECTORY blitloom_core PROPERTIES
  COMPILE_DEFINITIONS BLITLOOM_VERSION="${PROJECT_VERSION}")
