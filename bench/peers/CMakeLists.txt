find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

add_library(peer_harness STATIC)
blitloom_configure(peer_harness)
blitloom_sources(peer_harness art.cpp contest.cpp harness.cpp report.cpp)
target_include_directories(peer_harness PUBLIC .)
target_link_libraries(peer_harness PUBLIC blitloom_core benchmark::benchmark fmt::fmt ${CMAKE_DL_LIBS})

blitloom_program(bench_peers SOURCES chart.cpp main.cpp option_scenes.cpp ours.cpp scenes.cpp ../faces/versus_peers.cpp
  LIBRARIES blitloom peer_harness)

set(modules)
set(versions)
macro(add_peer name version source library)
  add_library(peer_${name} MODULE ${source})
  blitloom_configure(peer_${name})
  target_include_directories(peer_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(peer_${name} PRIVATE ${library})
  add_dependencies(peer_harness peer_${name})
  list(APPEND modules "\"$<TARGET_FILE:peer_${name}>\"")
  string(STRIP "${name} ${version}" described)
  list(APPEND versions ${described})
endmacro()

find_package(SDL2 REQUIRED)
add_peer(sdl2 ${SDL2_VERSION} peer_sdl.cpp SDL2::SDL2)
target_compile_definitions(peer_sdl2 PRIVATE SDL_GENERATION=2)

pkg_check_modules(peer_pixman REQUIRED IMPORTED_TARGET pixman-1)
add_peer(pixman ${peer_pixman_VERSION} peer_pixman.cpp PkgConfig::peer_pixman)

find_package(SDL3 QUIET CONFIG)
if(SDL3_FOUND)
  add_peer(sdl3 ${SDL3_VERSION} peer_sdl.cpp SDL3::SDL3)
  target_compile_definitions(peer_sdl3 PRIVATE SDL_GENERATION=3)
endif()

find_package(blend2d QUIET CONFIG)
if(blend2d_FOUND)
  add_peer(blend2d "" peer_blend2d.cpp blend2d::blend2d)
endif()

list(JOIN modules "," modules)
list(JOIN versions ", " versions)
target_compile_definitions(peer_harness PRIVATE "PEER_MODULES=${modules}" "PEER_VERSIONS=\"${versions}\"")
