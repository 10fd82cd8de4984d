blitloom_sources(blitloom_core animation.cpp place_frame.cpp sheet_grid.cpp sprite_sheet.cpp)
