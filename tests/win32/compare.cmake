# Runs one of the programs with no display, in a fresh copy of its folder, and compares what it prints with Wine's record.
file(REMOVE_RECURSE ${work})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/programs/ DESTINATION ${work})
set(ENV{BLITLOOM_SCRIPT} ${CMAKE_CURRENT_LIST_DIR}/idle.script)
set(ENV{BLITLOOM_DESKTOP} 1024x768x32)
execute_process(COMMAND ${program} ${name} WORKING_DIRECTORY ${work} OUTPUT_FILE ${work}/printed.txt COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND diff -u ${CMAKE_CURRENT_LIST_DIR}/recorded/${name}.txt ${work}/printed.txt COMMAND_ERROR_IS_FATAL ANY)
