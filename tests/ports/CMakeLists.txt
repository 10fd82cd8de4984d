blitloom_program(port_scenes SOURCES scenes.cpp LIBRARIES blitloom_core)

# A port's preset names the folder of the host's optimised programs, whose pixels are the ones to match.
if(BLITLOOM_HOST_PROGRAMS)
  foreach(cap ${instruction_sets})
    add_test(NAME same_pixels.${cap} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/same_pixels.sh
      ${BLITLOOM_HOST_PROGRAMS}/port_scenes ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:port_scenes>)
    set_tests_properties(same_pixels.${cap} PROPERTIES ENVIRONMENT BLITLOOM_ISA=${cap})
  endforeach()
  if(TARGET blitloom_cli)
    add_test(NAME same_files COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/same_files.sh
      ${BLITLOOM_HOST_PROGRAMS}/blitloom ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:blitloom_cli>)
  endif()
endif()
