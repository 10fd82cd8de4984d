find_package(SDL2 REQUIRED)

add_library(blitloom_window STATIC)
blitloom_configure(blitloom_window)
blitloom_sources(blitloom_window window.cpp)
target_link_libraries(blitloom_window PUBLIC blitloom::core PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(blitloom_window PUBLIC ${PROJECT_SOURCE_DIR}/src)

# SDL's headers, but not its library: the window loads that when it opens.
target_include_directories(blitloom_window SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
set(sdl_library libSDL2-2.0.so.0)
if(APPLE)
  set(sdl_library libSDL2-2.0.0.dylib)
endif()
target_compile_definitions(blitloom_window PRIVATE BLITLOOM_SDL_LIBRARY="${sdl_library}")
