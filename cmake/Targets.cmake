# What the project's targets have in common. Nothing here reaches a target of someone else's.

# Gives a target the language level and, with BLITLOOM_STRICT, the warnings that CI enforces.
function(blitloom_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  if(BLITLOOM_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast
                                             -Wnon-virtual-dtor -Woverloaded-virtual -Werror)
  endif()
endfunction()

# Adds files of the current folder to a target. In a unity build they are compiled as one.
function(blitloom_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${folder})
endfunction()

# blitloom_program(name SOURCES files... LIBRARIES targets...)
function(blitloom_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name})
  blitloom_configure(${name})
  blitloom_sources(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
endfunction()
