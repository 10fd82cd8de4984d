# For the presets of `./dev port`, whose targets cannot link Debian's own libraries. What they need is compiled here
# from Debian's source packages, which ./dev unpacks into build/ports/sources. An ordinary build never reads this file.

enable_language(C)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(port_sources ${PROJECT_SOURCE_DIR}/build/ports/sources)

# Stands in for a library that blitloom_depends() would look for.
function(port_dependency name headers)
  add_library(blitloom::dependency::${name} INTERFACE IMPORTED GLOBAL)
  set_target_properties(blitloom::dependency::${name} PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${headers}" INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

# port_library(name folder files...)
function(port_library name folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  add_library(port_${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_compile_features(port_${name} PRIVATE cxx_std_20)
  target_compile_options(port_${name} PRIVATE -w)
  target_include_directories(port_${name} SYSTEM PUBLIC ${folder})
  port_dependency(${name} ${folder} port_${name})
endfunction()

# The rest of the host's include folder must stay out of sight, so each library of headers gets a folder of links.
function(port_headers name folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers/${name})
  file(CREATE_LINK /usr/include/${folder} ${PROJECT_BINARY_DIR}/headers/${name}/${folder} SYMBOLIC)
  port_dependency(${name} ${PROJECT_BINARY_DIR}/headers/${name})
endfunction()

# The kernels use nothing of Highway but its headers.
port_headers(hwy hwy)

set(googletest /usr/src/googletest)
port_library(gtest ${googletest} googletest/src/gtest-all.cc googletest/src/gtest_main.cc googlemock/src/gmock-all.cc)
target_include_directories(port_gtest SYSTEM PUBLIC ${googletest}/googletest/include ${googletest}/googlemock/include
                                             PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_compile_options(port_gtest PRIVATE -O0)
add_library(GTest::gtest_main ALIAS port_gtest)
add_library(GTest::gmock ALIAS port_gtest)
file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/gtest-config.cmake)

if(NOT BLITLOOM_CORE_ONLY)
  port_library(pugixml ${port_sources}/pugixml/src pugixml.cpp)
  port_headers(nlohmann nlohmann)
endif()

# The other libraries for Windows are conda-forge's DLLs.
if(WIN32)
  port_headers(cli11 CLI)
  port_library(gif ${port_sources}/giflib
    dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
  port_library(utf8proc ${port_sources}/utf8proc utf8proc.c)
  target_compile_definitions(port_utf8proc PUBLIC UTF8PROC_STATIC)

  block()
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_UNITY_BUILD OFF)
    set(SKIP_INSTALL_ALL ON)
    set(FT_DISABLE_HARFBUZZ ON)
    add_subdirectory(${port_sources}/freetype freetype EXCLUDE_FROM_ALL)
  endblock()
  port_dependency(freetype ${port_sources}/freetype/include freetype)
endif()
