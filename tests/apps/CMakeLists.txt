if(TARGET blitloom_cli)
  # Link this to call run_blitloom().
  add_library(test_program INTERFACE)
  target_compile_definitions(test_program INTERFACE BLITLOOM_PROGRAM_PATH="$<TARGET_FILE:blitloom_cli>")
  add_dependencies(test_program blitloom_cli)

  find_package(ZLIB REQUIRED)
  blitloom_test(cli SOURCES command_line_test.cpp render_test.cpp render_batch_test.cpp render_faults_test.cpp
                    LIBRARIES blitloom test_program ZLIB::ZLIB)
endif()
