if(TARGET blitloom_cli)
  # Link this to call run_blitloom().
  add_library(test_program INTERFACE)
  target_compile_definitions(test_program INTERFACE BLITLOOM_PROGRAM_PATH="$<TARGET_FILE:blitloom_cli>")
  add_dependencies(test_program blitloom_cli)
endif()
