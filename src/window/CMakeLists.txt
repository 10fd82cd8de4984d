blitloom_find_optional(sdl2)
if(NOT BLITLOOM_HAS_SDL2)
  return()
endif()

set(sources input.cpp keys.cpp script.cpp scripted_display.cpp sdl_display.cpp sdl_events.cpp window.cpp)

blitloom_library(blitloom_window window DESCRIPTION "A window and its input, for frames that blitloom draws" USES blitloom)
blitloom_sources(blitloom_window ${sources} c_window.cpp)
blitloom_depends(blitloom_window sdl2)

# The same window for the blitloom program, which loads SDL only when it opens one: see sdl.hpp.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(blitloom_window_on_demand STATIC EXCLUDE_FROM_ALL)
  blitloom_configure(blitloom_window_on_demand)
  blitloom_sources(blitloom_window_on_demand ${sources})
  blitloom_depends(blitloom_window_on_demand HEADERS sdl2)
  target_link_libraries(blitloom_window_on_demand PUBLIC blitloom)
  target_include_directories(blitloom_window_on_demand PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(blitloom_window_on_demand PRIVATE BLITLOOM_SDL_LIBRARY="libSDL2-2.0.so.0")
else()
  add_library(blitloom_window_on_demand ALIAS blitloom_window)
endif()
