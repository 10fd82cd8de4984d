add_library(example_harness STATIC)
blitloom_configure(example_harness)
blitloom_sources(example_harness harness/assets.cpp harness/screen.cpp)
target_link_libraries(example_harness PUBLIC blitloom::blitloom blitloom_window)
target_include_directories(example_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(example_harness PRIVATE EXAMPLE_ASSETS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/assets"
                                                   EXAMPLE_FRAMES_DIR="${PROJECT_BINARY_DIR}/frames")

# Each NAME.cpp becomes bin/example_NAME, which tests/examples runs.
set(examples
  clip_list
  edge_clipping
  first_sprite
  palette_cycling
  sdl_surface
  sprite_storm
  windows
)
foreach(name ${examples})
  blitloom_program(example_${name} SOURCES ${name}.cpp LIBRARIES example_harness)
endforeach()

find_package(SDL2 REQUIRED)
target_link_libraries(example_sdl_surface PRIVATE SDL2::SDL2)
