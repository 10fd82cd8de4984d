blitloom_depends(blitloom iconv nlohmann pugixml)

blitloom_sources(blitloom
  art_cache.cpp document.cpp file_finder.cpp file_tree.cpp node.cpp path_resolver.cpp xml_document.cpp)
# Its parser takes long to compile, so it stays out of unity builds.
target_sources(blitloom PRIVATE json_document.cpp)
