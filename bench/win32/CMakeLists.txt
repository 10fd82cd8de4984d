if(NOT TARGET blitloom_win32)
  return()
endif()

blitloom_program(bench_win32 SOURCES directdraw.cpp game.cpp gdi.cpp main.cpp
  LIBRARIES blitloom blitloom_win32 blitloom_window benchmark::benchmark)
target_include_directories(bench_win32 PRIVATE ${PROJECT_SOURCE_DIR}/bench)
target_compile_definitions(bench_win32 PRIVATE IDLE_SCRIPT="${PROJECT_SOURCE_DIR}/tests/win32/idle.script")
