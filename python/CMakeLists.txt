# The Python package, as pip builds it through ../pyproject.toml.
cmake_minimum_required(VERSION 3.25)
project(blitloom_python LANGUAGES CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

set(BLITLOOM_PROGRAM ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_subdirectory(.. blitloom EXCLUDE_FROM_ALL)
if(NOT TARGET blitloom_window)
  message(FATAL_ERROR "The Python package needs SDL2's headers. docs/python.md lists what to install.")
endif()

nanobind_add_module(_native NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE)
blitloom_configure(_native)
blitloom_sources(_native
  src/export.cpp src/images.cpp src/layers.cpp src/maps.cpp src/module.cpp src/name_guards.cpp src/options.cpp
  src/painter.cpp src/qbasic.cpp src/shapes.cpp src/sheets.cpp src/target.cpp src/text.cpp src/window.cpp)
target_include_directories(_native PRIVATE ../src)
# It loads SDL only when it opens a window, so a program that uses pygame's window does not pay for it.
target_link_libraries(_native PRIVATE blitloom_window_on_demand)
add_dependencies(_native blitloom_cli)

# nanobind's error messages crash on a name that has no UTF-8 form: a keyword's before 2.13, and that of a class's
# module still. So the two files that read those names call the guards in src/name_guards.cpp in place of CPython.
set_property(SOURCE ${NB_DIR}/src/nb_func.cpp PROPERTY COMPILE_DEFINITIONS PyUnicode_AsUTF8AndSize=blitloom_guarded_utf8)
set_property(SOURCE ${NB_DIR}/src/nb_type.cpp PROPERTY COMPILE_DEFINITIONS PyObject_GetAttrString=blitloom_guarded_attribute)

nanobind_add_stub(native_stub MODULE _native OUTPUT _native.pyi PYTHON_PATH $<TARGET_FILE_DIR:_native>
                  PATTERN_FILE ${PROJECT_SOURCE_DIR}/stub_patterns.txt DEPENDS _native)
install(FILES ${PROJECT_BINARY_DIR}/_native.pyi DESTINATION blitloom)

set_target_properties(blitloom_cli PROPERTIES EXCLUDE_FROM_ALL OFF)
install(TARGETS _native blitloom_cli DESTINATION blitloom)

# The wheel takes along the shared libraries that it needs.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A library that is loaded on demand inherits no search path, and SDL has none that leads to the wheel's libraries.
  # So a window loads this empty library instead, which has one, and links SDL.
  file(CONFIGURE OUTPUT sdl_loader.cpp CONTENT "")
  add_library(sdl_loader MODULE ${PROJECT_BINARY_DIR}/sdl_loader.cpp)
  target_link_libraries(sdl_loader PRIVATE blitloom::dependency::sdl2)
  target_link_options(sdl_loader PRIVATE LINKER:--no-as-needed)
  install(TARGETS sdl_loader DESTINATION blitloom)
  get_target_property(definitions blitloom_window_on_demand COMPILE_DEFINITIONS)
  list(TRANSFORM definitions REPLACE "^(BLITLOOM_SDL_LIBRARY)=.*" [[\1="libsdl_loader.so"]])
  set_target_properties(blitloom_window_on_demand PROPERTIES COMPILE_DEFINITIONS "${definitions}")

  foreach(target _native blitloom_cli sdl_loader)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/libs;$ORIGIN")
    # Unlike a RUNPATH, an RPATH also finds what those libraries need.
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    install(CODE "list(APPEND binaries [[$<TARGET_FILE:${target}>]])")
  endforeach()
  # These libraries are compiled in, so their licences go along too.
  foreach(header hwy/highway.h nlohmann/json.hpp CLI/CLI.hpp pugixml.hpp)
    unset(found)
    find_file(found ${header} NO_CACHE)
    if(found)
      install(CODE "list(APPEND compiled_in [[${found}]])")
    endif()
  endforeach()
  install(CODE "set(python [[${Python_EXECUTABLE}]])")
  install(SCRIPT bundle_libraries.cmake)
endif()
