# What `cmake --install` copies. Every installed file finds the others by a relative path, so a prefix can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(staged ${PROJECT_BINARY_DIR}/package)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/blitloom)

# Sets `result` to the way from one install folder to another.
function(blitloom_relative_path result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from})
  set(${result} ${to} PARENT_SCOPE)
endfunction()

# Lets a target that is installed in `folder` find the shared libraries, unless the builder has chosen a way.
function(blitloom_find_libraries_from target folder)
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    blitloom_relative_path(way ${folder} ${CMAKE_INSTALL_LIBDIR})
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${way})
  endif()
  # Dependencies from a prefix of their own, such as a newer Highway.
  set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

# blitloom_install_library(target pkg-config-name description REQUIRES modules... LINKS modules... FLAGS flags...)
# A user needs LINKS and FLAGS only for a static library.
function(blitloom_install_library target name description)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "REQUIRES;LINKS;FLAGS")
  blitloom_find_libraries_from(${target} ${CMAKE_INSTALL_LIBDIR})
  install(TARGETS ${target} EXPORT ${name}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${name}-targets NAMESPACE blitloom:: DESTINATION ${config_dir})

  if(BUILD_SHARED_LIBS)
    unset(arg_LINKS)
    unset(arg_FLAGS)
  endif()
  string(JOIN " " requires ${arg_REQUIRES} ${arg_LINKS})
  string(JOIN " " libraries -l${target} ${arg_FLAGS})
  blitloom_relative_path(to_headers ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(cmake/blitloom.pc.in ${staged}/${name}.pc @ONLY)
  install(FILES ${staged}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

list(TRANSFORM blitloom_cxx_runtime PREPEND -l OUTPUT_VARIABLE runtime_flags)
blitloom_install_library(blitloom_core blitloom-core "${PROJECT_DESCRIPTION}, without file formats"
  LINKS libhwy FLAGS ${runtime_flags} -pthread)
if(TARGET blitloom)
  get_target_property(blitloom_modules blitloom BLITLOOM_MODULES)
  list(REMOVE_DUPLICATES blitloom_modules)
  blitloom_install_library(blitloom blitloom "${PROJECT_DESCRIPTION}"
    REQUIRES blitloom-core LINKS ${blitloom_modules})
endif()
install(DIRECTORY include/blitloom TYPE INCLUDE)

configure_file(cmake/blitloom-config.cmake.in ${staged}/blitloom-config.cmake @ONLY)
write_basic_package_version_file(${staged}/blitloom-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${staged}/blitloom-config.cmake ${staged}/blitloom-config-version.cmake DESTINATION ${config_dir})

if(TARGET blitloom_cli)
  blitloom_find_libraries_from(blitloom_cli ${CMAKE_INSTALL_BINDIR})
  install(TARGETS blitloom_cli)
endif()
if(TARGET blitloom_manual)
  set(share ${PROJECT_BINARY_DIR}/share)
  install(FILES ${share}/blitloom.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${share}/blitloom.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME blitloom)
  # Debian's zsh reads the first under /usr, and every zsh reads the second under /usr/local.
  install(FILES ${share}/_blitloom DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  install(FILES ${share}/_blitloom DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/blitloom RENAME copyright)
