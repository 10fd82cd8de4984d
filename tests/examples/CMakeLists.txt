if(BLITLOOM_EXAMPLES)
  blitloom_test(examples SOURCES pictures_test.cpp platformer_test.cpp window_test.cpp LIBRARIES platformer)

  get_directory_property(targets DIRECTORY ${PROJECT_SOURCE_DIR}/examples BUILDSYSTEM_TARGETS)
  list(FILTER targets INCLUDE REGEX "^example_|_demo$")
  list(REMOVE_ITEM targets example_harness)
  add_dependencies(test_examples ${targets})
  list(JOIN targets "\",\"" names)
  target_compile_definitions(test_examples PRIVATE
    "EXAMPLE_PROGRAMS=\"${names}\"" EXAMPLE_PROGRAM_DIR="$<TARGET_FILE_DIR:blitloom_demo>")
endif()
