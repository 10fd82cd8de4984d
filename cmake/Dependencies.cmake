# How a folder says which libraries it needs. Their names are the rows of blitloom-dependencies.cmake.

include(${CMAKE_CURRENT_LIST_DIR}/blitloom-dependencies.cmake)

# Carries every BLITLOOM_HAS_<NAME> to the tests.
add_library(blitloom_features INTERFACE)

# Looks for a library that the build can do without, and sets BLITLOOM_HAS_<NAME> to 1 or 0 for every folder.
# The builder may insist on it or leave it out, with BLITLOOM_WITH_<NAME>.
function(blitloom_find_optional name)
  string(TOUPPER ${name} upper)
  set(BLITLOOM_WITH_${upper} AUTO CACHE STRING "Whether to build with ${name}: ON, OFF, or AUTO for where it is found")
  set(found 0)
  if(BLITLOOM_WITH_${upper})
    _blitloom_find_dependency(${name})
    if(TARGET blitloom::dependency::${name})
      set(found 1)
    elseif(BLITLOOM_WITH_${upper} STREQUAL "AUTO")
      message(STATUS "Building without ${name}, which was not found")
    else()
      message(FATAL_ERROR "BLITLOOM_WITH_${upper} is on, but ${name} was not found.")
    endif()
  endif()
  set(BLITLOOM_HAS_${upper} ${found} CACHE INTERNAL "")
  target_compile_definitions(blitloom_features INTERFACE BLITLOOM_HAS_${upper}=${found})
endfunction()

# blitloom_depends(target [names...] [OPTIONAL names...] [HEADERS names...])
# Builds the target on those libraries, privately. Its code sees BLITLOOM_HAS_<NAME> as 1 or 0 for each OPTIONAL one.
# Those after HEADERS are compiled against but not linked.
function(blitloom_depends target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONAL;HEADERS")
  set(names ${arg_UNPARSED_ARGUMENTS} ${arg_HEADERS})
  foreach(name ${arg_OPTIONAL})
    string(TOUPPER BLITLOOM_HAS_${name} has)
    blitloom_find_optional(${name})
    target_compile_definitions(${target} PRIVATE ${has}=${${has}})
    if(${has})
      list(APPEND names ${name})
    endif()
  endforeach()

  foreach(name ${names})
    set(dependency blitloom::dependency::${name})
    _blitloom_find_dependency(${name})
    if(NOT TARGET ${dependency})
      list(GET _blitloom_row_${name} 1 header)
      message(FATAL_ERROR "${name} was not found. Install the development files that hold ${header}, or add their "
                          "prefix to CMAKE_PREFIX_PATH.")
    endif()
    get_target_property(libraries ${dependency} INTERFACE_LINK_LIBRARIES)
    if(libraries AND NOT name IN_LIST arg_HEADERS)
      target_link_libraries(${target} PRIVATE ${dependency})
    else()
      get_target_property(folders ${dependency} INTERFACE_INCLUDE_DIRECTORIES)
      target_include_directories(${target} SYSTEM PRIVATE ${folders})
    endif()
  endforeach()
endfunction()
