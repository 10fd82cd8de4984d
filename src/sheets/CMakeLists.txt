blitloom_sources(blitloom atlas.cpp gif_sheet.cpp sheet_file.cpp tags.cpp)
