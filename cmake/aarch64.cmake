# For the arm preset. Debian's packages of these two libraries are for the host, so GoogleTest is built from its
# sources, and Highway lends only its headers, which are all that the kernels use.
include(FetchContent)
FetchContent_Declare(GTest SOURCE_DIR /usr/src/googletest OVERRIDE_FIND_PACKAGE)
set(INSTALL_GTEST OFF)

add_library(hwy::hwy INTERFACE IMPORTED GLOBAL)
file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/hwy-config.cmake)
