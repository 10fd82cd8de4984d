# Each script uses blitloom as another project would, in a temporary folder.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR CMAKE_CROSSCOMPILING OR NOT BLITLOOM_INSTALL OR NOT TARGET blitloom_viewer)
  return()
endif()

set(scripts installed shared subproject)
find_program(BLITLOOM_DPKG dpkg-shlibdeps)
if(BLITLOOM_DPKG)
  list(APPEND scripts deb)
endif()
foreach(script ${scripts})
  add_test(NAME package.${script} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR}
    $<TARGET_OBJECTS:manual_blocks> COMMAND_EXPAND_LISTS)
  set_tests_properties(package.${script} PROPERTIES
    LABELS package ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  if(script MATCHES "installed|deb")
    set_tests_properties(package.${script} PROPERTIES RESOURCE_LOCK build_folder)
  endif()
endforeach()
set_tests_properties(package.shared PROPERTIES FIXTURES_REQUIRED manual_blocks LABELS rebuild)

# Never built: it shows the consumers to clang-tidy.
add_library(package_consumers OBJECT EXCLUDE_FROM_ALL consumer/core.cpp consumer/whole.c consumer/whole.cpp)
set_target_properties(package_consumers PROPERTIES UNITY_BUILD OFF)
target_link_libraries(package_consumers PRIVATE blitloom)
