blitloom_sources(blitloom
  file_source.cpp image.cpp layer.cpp map.cpp painter.cpp palette_tools.cpp region.cpp shapes.cpp sheet.cpp status.cpp text.cpp)

# A project with no C++ of its own links with the C compiler.
if(NOT BUILD_SHARED_LIBS)
  foreach(library ${blitloom_cxx_runtime})
    target_link_libraries(blitloom INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endif()
