# Read by cpack. Linking the static libraries takes the development packages of their dependencies, but running the
# program does not, so they are recommended. A dependency that came from no package is left out.
if(CPACK_GENERATOR STREQUAL "DEB")
  execute_process(COMMAND dpkg-query --search ${CPACK_BLITLOOM_LINKED_FILES} OUTPUT_VARIABLE owners)
  string(REGEX REPLACE ":[^\n]*\n" ";" owners "${owners}")
  list(REMOVE_DUPLICATES owners)
  string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS ${owners})
endif()
