if(TARGET blitloom_demo AND UNIX)
  set(games ${PROJECT_SOURCE_DIR}/examples)
  blitloom_test(examples LIBRARIES blitloom SOURCES pictures_test.cpp platformer_test.cpp rpg_test.cpp window_test.cpp)
  target_include_directories(test_examples PRIVATE ${games})
  blitloom_sources(test_examples ${games}/platformer/game.cpp ${games}/platformer/hero.cpp ${games}/platformer/level.cpp
                                 ${games}/rpg/game.cpp)

  get_directory_property(targets DIRECTORY ${games} BUILDSYSTEM_TARGETS)
  add_dependencies(test_examples ${targets})
  list(JOIN targets "\",\"" names)
  target_compile_definitions(test_examples PRIVATE
    "EXAMPLE_PROGRAMS=\"${names}\"" EXAMPLE_PROGRAM_DIR="$<TARGET_FILE_DIR:blitloom_demo>")
endif()
