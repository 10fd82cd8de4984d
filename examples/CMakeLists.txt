# Part of blitloom's build, and also a project of its own: a copy of this folder builds against an installed blitloom.
if(NOT TARGET blitloom::blitloom)
  cmake_minimum_required(VERSION 3.25)
  project(blitloom_examples LANGUAGES C CXX)
  find_package(blitloom REQUIRED COMPONENTS blitloom window)
endif()

# example(target library sources...)
function(example target library)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${library})
  target_compile_definitions(${target} PRIVATE EXAMPLE_ASSETS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/assets")
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  if(ARGN MATCHES "\\.c$" AND COMMAND blitloom_strict_c)
    blitloom_strict_c(${target})
  elseif(COMMAND blitloom_configure)
    blitloom_configure(${target})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH)
  endif()
endfunction()

example(example_from_c blitloom::blitloom from_c.c)
if(NOT TARGET blitloom::window)
  return()
endif()

foreach(name clip_list dithering edge_clipping first_game first_sprite palette_cycling parallax qbasic_scroller sdl_surface
             split_screen sprite_sheet sprite_storm windows)
  example(example_${name} blitloom::window ${name}.cpp)
endforeach()
example(blitloom_demo blitloom::window demo.cpp)
example(example_platformer blitloom::window
  platformer/game.cpp platformer/hero.cpp platformer/hud.cpp platformer/level.cpp platformer/main.cpp)
example(example_rpg blitloom::window rpg/game.cpp rpg/hud.cpp rpg/main.cpp rpg/scene.cpp)

find_package(SDL2 REQUIRED)
target_link_libraries(example_sdl_surface PRIVATE SDL2::SDL2)

add_subdirectory(ddraw)
