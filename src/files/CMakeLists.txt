blitloom_depends(blitloom utf8proc)

blitloom_sources(blitloom file.cpp letter_case.cpp output_file.cpp printable.cpp utf8.cpp)
