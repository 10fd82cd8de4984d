blitloom_program(bench_c_api SOURCES main.cpp LIBRARIES blitloom benchmark::benchmark)
target_include_directories(bench_c_api PRIVATE ${PROJECT_SOURCE_DIR}/bench)
target_compile_definitions(bench_c_api PRIVATE LEVEL_PATH="${PROJECT_SOURCE_DIR}/examples/assets/level.tmx")
