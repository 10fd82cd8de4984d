# Compiles and links every ```cpp and ```c block of the README and the manual. It is a test, not a part of the build,
# so that a slip in the manual stops nobody from building.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR NOT TARGET blitloom_window)
  return()
endif()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/extract.awk)
foreach(language c cpp)
  add_custom_command(OUTPUT blocks.${language}
    COMMAND awk -v language=${language} -f ${script} ${pages} > blocks.${language}
    DEPENDS ${script} ${pages} VERBATIM)
endforeach()

add_executable(manual_blocks EXCLUDE_FROM_ALL blocks.c blocks.cpp)
set_target_properties(manual_blocks PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF CXX_EXTENSIONS OFF UNITY_BUILD OFF
                                               EXPORT_COMPILE_COMMANDS OFF)
target_compile_options(manual_blocks PRIVATE -O0 -pedantic-errors -Wno-unused-result -Wno-return-type)
target_link_libraries(manual_blocks PRIVATE blitloom blitloom_window)
blitloom_depends(manual_blocks sdl2)

add_test(NAME manual COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target manual_blocks)
set_tests_properties(manual PROPERTIES RESOURCE_LOCK build_folder FIXTURES_SETUP manual_blocks COST 200)
