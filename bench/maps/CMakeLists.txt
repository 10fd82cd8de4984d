find_package(fmt REQUIRED)

blitloom_program(bench_maps SOURCES cases.cpp game_maps.cpp main.cpp mode7.cpp script.cpp LIBRARIES blitloom peer_harness)
# The peers' script is written with the help of the library's own geometry.
target_include_directories(bench_maps PRIVATE ${PROJECT_SOURCE_DIR}/src)

find_path(TILENGINE_INCLUDE_DIR Tilengine.h)
find_library(TILENGINE_LIBRARY Tilengine)
if(TILENGINE_INCLUDE_DIR AND TILENGINE_LIBRARY)
  add_library(peer_tilengine MODULE peer_tilengine.cpp)
  blitloom_configure(peer_tilengine)
  target_include_directories(peer_tilengine PRIVATE ${PROJECT_SOURCE_DIR}/include ../peers)
  target_include_directories(peer_tilengine SYSTEM PRIVATE ${TILENGINE_INCLUDE_DIR})
  target_link_libraries(peer_tilengine PRIVATE ${TILENGINE_LIBRARY})
  add_dependencies(bench_maps peer_tilengine)
  target_compile_definitions(bench_maps PRIVATE "TILENGINE_MODULE=\"$<TARGET_FILE:peer_tilengine>\"")
endif()
