# The reference and the random scenes are optimised, unlike the assertions.
add_library(tile_oracle STATIC)
blitloom_sources(tile_oracle oracle/build_map.cpp oracle/random_game.cpp oracle/random_scene.cpp oracle/reference.cpp)
set_target_properties(tile_oracle PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(tile_oracle PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tile_oracle PUBLIC blitloom_core)

blitloom_test(tiles LABELS core LIBRARIES tile_oracle test_allocations
  SOURCES camera_test.cpp cost_test.cpp editing_test.cpp geometry_test.cpp objects_test.cpp overlay_test.cpp
          property_test.cpp safety_test.cpp scrolling_test.cpp)
