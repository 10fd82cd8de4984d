set(assets EXAMPLE_ASSETS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/assets")

add_library(example_harness STATIC)
blitloom_configure(example_harness)
blitloom_sources(example_harness harness/assets.cpp harness/screen.cpp)
target_link_libraries(example_harness PUBLIC blitloom::blitloom blitloom_window)
target_include_directories(example_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(example_harness PRIVATE ${assets} EXAMPLE_FRAMES_DIR="${PROJECT_BINARY_DIR}/frames")

# Each NAME.cpp becomes bin/example_NAME, which tests/examples runs.
set(examples
  clip_list
  edge_clipping
  first_sprite
  palette_cycling
  parallax
  qbasic_scroller
  sdl_surface
  split_screen
  sprite_storm
  windows
)
foreach(name ${examples})
  blitloom_program(example_${name} SOURCES ${name}.cpp LIBRARIES example_harness)
endforeach()

blitloom_program(blitloom_demo SOURCES demo.cpp LIBRARIES example_harness)

add_library(platformer STATIC)
blitloom_configure(platformer)
blitloom_sources(platformer platformer/game.cpp platformer/hero.cpp platformer/level.cpp)
target_link_libraries(platformer PUBLIC blitloom::blitloom)
target_include_directories(platformer PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
blitloom_program(example_platformer SOURCES platformer/main.cpp LIBRARIES platformer example_harness)

add_executable(example_from_c from_c.c)
blitloom_strict_c(example_from_c)
target_link_libraries(example_from_c PRIVATE blitloom::blitloom)
target_compile_definitions(example_from_c PRIVATE ${assets})

find_package(SDL2 REQUIRED)
target_link_libraries(example_sdl_surface PRIVATE SDL2::SDL2)

add_subdirectory(ddraw)
