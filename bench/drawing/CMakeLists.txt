find_package(fmt REQUIRED)
blitloom_program(bench_drawing
  SOURCES jobs.cpp main.cpp ours.cpp LIBRARIES blitloom benchmark::benchmark fmt::fmt ${CMAKE_DL_LIBS})

# Each peer is a module, since the two generations of SDL cannot share a program.
set(modules)
macro(add_drawing_peer name source library)
  add_library(drawing_${name} MODULE ${source})
  blitloom_configure(drawing_${name})
  target_include_directories(drawing_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(drawing_${name} PRIVATE ${library})
  add_dependencies(bench_drawing drawing_${name})
  list(APPEND modules "\"$<TARGET_FILE:drawing_${name}>\"")
endmacro()

find_package(SDL2 REQUIRED)
add_drawing_peer(sdl2 with_sdl.cpp SDL2::SDL2)
find_package(SDL3 QUIET CONFIG)
if(SDL3_FOUND)
  add_drawing_peer(sdl3 with_sdl.cpp SDL3::SDL3)
  target_compile_definitions(drawing_sdl3 PRIVATE WITH_SDL3)
endif()
find_package(blend2d QUIET CONFIG)
if(blend2d_FOUND)
  add_drawing_peer(blend2d with_blend2d.cpp blend2d::blend2d)
endif()

list(JOIN modules "," modules)
target_compile_definitions(bench_drawing PRIVATE "PEER_MODULES=${modules}")
