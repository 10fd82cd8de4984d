blitloom_program(blitloom_cli
  SOURCES arguments.cpp commands.cpp completion.cpp main.cpp manual_page.cpp suggest.cpp
  LIBRARIES blitloom)
set_target_properties(blitloom_cli PROPERTIES OUTPUT_NAME blitloom)
target_include_directories(blitloom_cli PRIVATE ${PROJECT_SOURCE_DIR}/apps)

# CLI11 takes far longer to optimise fully than to run.
blitloom_depends(blitloom_cli cli11)
target_sources(blitloom_cli PRIVATE parse.cpp)
set_source_files_properties(parse.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

# render and view
blitloom_sources(blitloom_cli render.cpp render_flags.cpp view.cpp)
if(TARGET blitloom_viewer)
  target_link_libraries(blitloom_cli PRIVATE blitloom_viewer)
endif()

# convert
blitloom_depends(blitloom_cli pugixml)
blitloom_sources(blitloom_cli
  convert.cpp convert/data_statements.cpp convert/indexing.cpp convert/names.cpp convert/sheet.cpp convert/to_basic.cpp
  convert/game_palette.cpp convert/old_file.cpp convert/outputs.cpp convert/to_png.cpp convert/transparency.cpp)

# info
blitloom_depends(blitloom_cli nlohmann)
blitloom_sources(blitloom_cli info.cpp info/qbasic_facts.cpp info/tiled_facts.cpp)
target_sources(blitloom_cli PRIVATE info/report.cpp)

# Loading the C++ runtime takes a fifth of a small export's time. pugixml's shared library would load it too.
if(BLITLOOM_STATIC_RUNTIME)
  find_library(BLITLOOM_PUGIXML_ARCHIVE libpugixml.a REQUIRED)
  target_link_options(blitloom_cli PRIVATE -static-libstdc++ -static-libgcc
    LINKER:--as-needed,--gc-sections,--whole-archive,${BLITLOOM_PUGIXML_ARCHIVE},--no-whole-archive)
endif()

# The program describes itself, so the manual page and the completions cannot fall behind it.
if(BLITLOOM_INSTALL AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  set(share ${PROJECT_BINARY_DIR}/share)
  add_custom_command(OUTPUT ${share}/blitloom.1 ${share}/blitloom.bash ${share}/_blitloom
    COMMAND ${CMAKE_COMMAND} -E make_directory ${share}
    COMMAND blitloom_cli --manual-page > ${share}/blitloom.1
    COMMAND blitloom_cli --bash-completion > ${share}/blitloom.bash
    COMMAND blitloom_cli --zsh-completion > ${share}/_blitloom
    DEPENDS blitloom_cli VERBATIM)
  add_custom_target(blitloom_manual ALL DEPENDS ${share}/blitloom.1)
endif()
