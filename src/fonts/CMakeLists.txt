blitloom_sources(blitloom bmfont.cpp bmfont_binary.cpp bmfont_text.cpp font_file.cpp outline_font.cpp system_font.cpp)
blitloom_depends(blitloom OPTIONAL freetype)
if(BLITLOOM_HAS_FREETYPE)
  blitloom_sources(blitloom pair_positioning.cpp)
endif()

# fontconfig is loaded on first use, so that programs which never ask for a font do not wait for it to be linked.
blitloom_find_optional(fontconfig)
target_compile_definitions(blitloom PRIVATE BLITLOOM_HAS_FONTCONFIG=${BLITLOOM_HAS_FONTCONFIG})
if(BLITLOOM_HAS_FONTCONFIG)
  blitloom_depends(blitloom HEADERS fontconfig)
endif()
