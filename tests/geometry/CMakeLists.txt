# pixman is the oracle, and a cross build has none.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(oracle_pixman REQUIRED IMPORTED_TARGET pixman-1)
  blitloom_test(geometry LABELS core LIBRARIES blitloom_core PkgConfig::oracle_pixman SOURCES region_test.cpp)
  set_tests_properties(geometry PROPERTIES TIMEOUT 60)
endif()
