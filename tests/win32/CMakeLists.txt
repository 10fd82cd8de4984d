if(NOT TARGET blitloom_win32)
  return()
endif()

# The first library that has a main() provides it.
blitloom_test(win32 SOURCES gdi_test.cpp input_test.cpp screen_test.cpp text_test.cpp
  LIBRARIES GTest::gtest_main blitloom_win32 blitloom_window)

# The script `wine` in this folder makes and checks the records.
blitloom_win32_game(win32_programs programs/main.c programs/objects.c programs/messages.c programs/blits.cpp
                    programs/files.cpp programs/gdi.cpp programs/programs.rc)
set_target_properties(win32_programs PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
foreach(name objects blits gdi messages files)
  add_test(NAME win32.${name} COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:win32_programs> -Dname=${name}
           -Dwork=${CMAKE_CURRENT_BINARY_DIR}/${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
endforeach()
