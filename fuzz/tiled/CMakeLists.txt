add_library(tiled_exercise STATIC exercise.cpp)
blitloom_configure(tiled_exercise)
target_include_directories(tiled_exercise PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tiled_exercise PRIVATE blitloom)

foreach(format tmx tmj world)
  blitloom_fuzzer(${format} SOURCES ${format}.cpp LIBRARIES tiled_exercise)
endforeach()
