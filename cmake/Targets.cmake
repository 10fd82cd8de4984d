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

# The same for a program in C, which holds the C interface to C99.
function(blitloom_strict_c target)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(BLITLOOM_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wstrict-prototypes -Werror)
  endif()
endfunction()

# Links libraries by their pkg-config names, and notes them for the installed package.
function(blitloom_link_modules target)
  find_package(PkgConfig REQUIRED)
  foreach(module ${ARGN})
    pkg_check_modules(blitloom_${module} REQUIRED IMPORTED_TARGET ${module})
    target_link_libraries(${target} PRIVATE PkgConfig::blitloom_${module})
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY BLITLOOM_MODULES ${ARGN})
endfunction()

# What a C compiler does not link by itself, and a static blitloom needs.
set(blitloom_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER blitloom_cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
list(REMOVE_DUPLICATES blitloom_cxx_runtime)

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

# Adds files that Highway includes again for each instruction set. They stay out of unity builds, and need only its headers.
function(blitloom_vector_sources target)
  find_package(hwy REQUIRED)
  target_sources(${target} PRIVATE ${ARGN})
  get_target_property(headers hwy::hwy INTERFACE_INCLUDE_DIRECTORIES)
  target_include_directories(${target} SYSTEM PRIVATE ${headers})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
