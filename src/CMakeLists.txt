# The folders are in their order of dependence: each uses only those before it.

blitloom_library(blitloom_core core DESCRIPTION "${PROJECT_DESCRIPTION}, without file formats")
if(EMSCRIPTEN)
  # A draw can take more than Emscripten's default stack, and an overflow goes unnoticed there.
  target_link_options(blitloom_core INTERFACE -sSTACK_SIZE=1MB)
endif()
foreach(folder os geometry image kernels draw shapes text colors animation tiles)
  add_subdirectory(${folder})
endforeach()

if(NOT BLITLOOM_CORE_ONLY)
  blitloom_library(blitloom blitloom DESCRIPTION "${PROJECT_DESCRIPTION}" USES blitloom_core)
  foreach(folder files documents codecs encoders fonts sheets tiled export qbasic ddraw c_api)
    add_subdirectory(${folder})
  endforeach()
  add_subdirectory(window)
  add_subdirectory(win32)
endif()
