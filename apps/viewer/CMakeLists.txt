find_package(Threads REQUIRED)

add_library(blitloom_viewer STATIC)
blitloom_configure(blitloom_viewer)
blitloom_sources(blitloom_viewer
  map_guides.cpp map_picture.cpp map_scene.cpp panels.cpp reloader.cpp renderer.cpp scene.cpp screenshot.cpp
  sprite_scene.cpp viewer.cpp viewport.cpp)
target_include_directories(blitloom_viewer PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(blitloom_viewer PUBLIC blitloom::blitloom blitloom_window_on_demand PRIVATE Threads::Threads)
target_compile_definitions(blitloom_viewer INTERFACE BLITLOOM_HAS_VIEWER)
