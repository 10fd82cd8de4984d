blitloom_test(c_api SOURCES image_test.cpp map_test.cpp misuse_test.cpp painter_test.cpp LIBRARIES blitloom)

# Every function that returns a status, so that a new one cannot escape the test of null pointers.
file(GLOB headers ${PROJECT_SOURCE_DIR}/include/blitloom/c/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(calls "")
foreach(header ${headers})
  file(READ ${header} text)
  string(REGEX MATCHALL "\nBlitloomStatus blitloom_[a-z_]+" declarations "${text}")
  list(TRANSFORM declarations REPLACE "\nBlitloomStatus (.*)" "check(\"\\1\", \\1)")
  list(APPEND calls ${declarations})
endforeach()
file(CONFIGURE OUTPUT generated/every_function.inc CONTENT "${calls};\n")
target_include_directories(test_c_api SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
