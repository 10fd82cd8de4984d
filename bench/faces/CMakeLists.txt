blitloom_program(bench_faces SOURCES ddraw.cpp main.cpp qbasic.cpp LIBRARIES blitloom benchmark::benchmark)
target_include_directories(bench_faces PRIVATE ${PROJECT_SOURCE_DIR}/bench)

if(TARGET blitloom_cli)
  blitloom_sources(bench_faces convert.cpp)
  target_include_directories(bench_faces PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(bench_faces PRIVATE PROGRAM_PATH="$<TARGET_FILE:blitloom_cli>")
  add_dependencies(bench_faces blitloom_cli)
endif()
