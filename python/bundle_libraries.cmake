# Run on installing, on Linux. Copies the shared libraries that `binaries` need into the package, under new names,
# and the licences of those and of the `compiled_in` headers.

# The C and C++ runtimes stay the system's, and so does what a window has to share with the graphics driver.
set(system "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so" "^lib(X11|xcb|wayland-client|drm|gbm)[-.]")
file(GET_RUNTIME_DEPENDENCIES MODULES ${binaries} RESOLVED_DEPENDENCIES_VAR needed PRE_EXCLUDE_REGEXES ${system})

set(package $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/blitloom)
file(REMOVE_RECURSE ${package}/libs ${package}/licenses)
file(MAKE_DIRECTORY ${package}/libs)
foreach(library IN LISTS needed)
  # sdl2-compat only passes calls on to an SDL3 that it looks for itself, so a copy of it would be of no use.
  file(STRINGS ${library} is_sdl2_compat REGEX "libSDL3\\.so" LIMIT_COUNT 1)
  if(NOT is_sdl2_compat)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${package}/libs/${name})
    # A search path of its own would hide the one that leads to the other copies.
    file(RPATH_REMOVE FILE ${package}/libs/${name})
    list(APPEND bundled ${library})
  endif()
endforeach()

execute_process(COMMAND ${python} ${CMAKE_CURRENT_LIST_DIR}/copy_licenses.py ${package}/licenses ${bundled} ${compiled_in}
                COMMAND_ERROR_IS_FATAL ANY)

list(TRANSFORM binaries REPLACE ".*/" "")
execute_process(COMMAND ${python} ${CMAKE_CURRENT_LIST_DIR}/rename_libraries.py libs ${binaries}
                WORKING_DIRECTORY ${package} COMMAND_ERROR_IS_FATAL ANY)
