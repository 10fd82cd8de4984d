# Read by cpack. Linking the static libraries takes the development packages of their dependencies, but running the
# program does not, so they are recommended. A dependency that came from no package is left out.
if(CPACK_GENERATOR STREQUAL "DEB")
  execute_process(COMMAND pkg-config --path ${CPACK_BLITLOOM_MODULES} COMMAND xargs dpkg-query --search
    OUTPUT_VARIABLE owners)
  string(REGEX REPLACE ":[^\n]*\n" ", " owners "${owners}")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "${owners}pkg-config")
endif()
