# Packing has a kernel for each instruction set. The rest is the same on all.
blitloom_test(qbasic SOURCES bsave_test.cpp get_array_test.cpp screen_test.cpp LIBRARIES blitloom EACH_ISA)
blitloom_test(qbasic_files SOURCES folder_test.cpp guess_test.cpp layouts_test.cpp palette_test.cpp LIBRARIES blitloom)
blitloom_test(qbasic_statements SOURCES recorded_test.cpp statements_test.cpp LIBRARIES blitloom)

if(TARGET blitloom_cli)
  blitloom_test(convert
    SOURCES program/info_test.cpp program/to_basic_test.cpp program/to_png_test.cpp program/users_files_test.cpp
    LIBRARIES blitloom test_program)
endif()
