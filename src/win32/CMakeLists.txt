# On Windows, blitloom::win32 is the system's own libraries: see functions.cmake.
if(WIN32)
  include(functions.cmake)
endif()
if(NOT TARGET blitloom_window OR NOT UNIX OR APPLE)
  return()
endif()

set(headers ${PROJECT_BINARY_DIR}/include/win32)
include(headers.cmake)

blitloom_library(blitloom_win32 win32 DESCRIPTION "DirectDraw and the Windows calls around it, for old games' source"
  HEADERS ${headers} CMAKE_FILE functions.cmake)
blitloom_sources(blitloom_win32
  system/files.cpp system/paths.cpp system/program.cpp system/rects.cpp system/resources.cpp system/strings.cpp
  screen/clocks.cpp screen/screen.cpp
  gdi/bit_blt.cpp gdi/bitmaps.cpp gdi/color_matching.cpp gdi/device_context.cpp gdi/dib.cpp gdi/objects.cpp
  gdi/shapes.cpp gdi/text.cpp
  user/input.cpp user/messages.cpp user/painting.cpp user/placement.cpp user/windows.cpp
  directdraw/attachments.cpp directdraw/device.cpp directdraw/display.cpp directdraw/surface.cpp)
target_sources(blitloom_win32 PRIVATE system/main.cpp)
set_source_files_properties(system/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(blitloom_win32 PRIVATE blitloom_window ${CMAKE_DL_LIBS})

# The headers are in Windows' style, and old games in old C++: neither is held to the project's warnings or language.
target_include_directories(blitloom_win32 SYSTEM PRIVATE ${headers})
set_target_properties(blitloom_win32 PROPERTIES SYSTEM ON INTERFACE_COMPILE_FEATURES "")
# COM's interfaces have no virtual destructors, which would not fit C's table of functions.
target_compile_options(blitloom_win32 PRIVATE -Wno-non-virtual-dtor)
