# What the project's targets have in common. Nothing here reaches a target of someone else's.

# Gives a target the language level and, with BLITLOOM_STRICT, the warnings that CI enforces.
function(blitloom_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_MODE GROUP)
  if(BLITLOOM_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast
                                             -Wnon-virtual-dtor -Woverloaded-virtual -Werror)
    # Offsets into an image are worked out in 64 bits, and always fit a pointer: the image is in memory.
    if(EMSCRIPTEN)
      target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
    endif()
  endif()
endfunction()

# The same for a program in C, which holds the C interface to C99.
function(blitloom_strict_c target)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(BLITLOOM_STRICT)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wstrict-prototypes -Werror)
  endif()
endfunction()

# blitloom_library(target name DESCRIPTION text [USES targets...] [HEADERS folder] [CMAKE_FILE file])
# Adds a library that is installed as blitloom::<name>, and for pkg-config as its target's name with dashes.
#   USES        blitloom's own libraries, which its users get too
#   HEADERS     a folder that is on the include path of this library's users alone
#   CMAKE_FILE  functions for its users, included here and by find_package(blitloom)
function(blitloom_library target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "DESCRIPTION;HEADERS;CMAKE_FILE" "USES")
  add_library(${target})
  add_library(blitloom::${name} ALIAS ${target})
  blitloom_configure(${target})
  target_link_libraries(${target} PUBLIC ${arg_USES})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(arg_HEADERS)
    cmake_path(ABSOLUTE_PATH arg_HEADERS)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${arg_HEADERS}>)
  endif()
  if(arg_CMAKE_FILE)
    cmake_path(ABSOLUTE_PATH arg_CMAKE_FILE)
    include(${arg_CMAKE_FILE})
  endif()
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL BLITLOOM_BUILDING_SHARED
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    BLITLOOM_DESCRIPTION "${arg_DESCRIPTION}" BLITLOOM_HEADERS "${arg_HEADERS}" BLITLOOM_CMAKE_FILE "${arg_CMAKE_FILE}")
  set_property(GLOBAL APPEND PROPERTY BLITLOOM_LIBRARIES ${target})

  # Fused multiplies would round differently on each instruction set.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  # A vector that is loaded from fields just stored one by one waits for all earlier stores, and so for the last draw.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-tree-slp-vectorize>)
  # This makes __builtin_prefetch(address, 1) a PREFETCHW. Processors without the instruction ignore it.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND NOT CMAKE_OSX_ARCHITECTURES)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-mprfchw>)
  endif()
  # MinGW's g++ spills wide vectors with aligned moves, onto a stack that it has not aligned.
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()

  # A shared library exports what is marked BLITLOOM_API, unless the tests are built, which reach inside it.
  if(BUILD_SHARED_LIBS AND NOT (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING))
    set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  elseif(BUILD_SHARED_LIBS AND MINGW)
    target_link_options(${target} PRIVATE LINKER:--export-all-symbols,--exclude-libs,ALL)
  endif()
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

# Adds files that Highway includes again for each instruction set. They stay out of unity builds.
function(blitloom_vector_sources target)
  blitloom_depends(${target} hwy)
  target_sources(${target} PRIVATE ${ARGN})
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
