blitloom_test(animation SOURCES animation_test.cpp sprite_sheet_test.cpp LIBRARIES blitloom::core)
