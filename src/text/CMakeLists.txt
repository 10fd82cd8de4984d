blitloom_sources(blitloom_core
  art_8x16.cpp art_8x8.cpp box_drawing.cpp builtin_font.cpp code_page.cpp draw_text.cpp font.cpp font_data.cpp
  glyph_effects.cpp glyph_sheet.cpp layout.cpp text_line.cpp)
blitloom_vector_sources(blitloom_core text_kernels.cpp)
