find_path(BLITLOOM_RAPIDJSON_DIR rapidjson/reader.h REQUIRED)

blitloom_depends(blitloom pugixml)
target_include_directories(blitloom SYSTEM PRIVATE ${BLITLOOM_RAPIDJSON_DIR})

blitloom_sources(blitloom
  art_cache.cpp file_finder.cpp file_tree.cpp json_document.cpp node.cpp path_resolver.cpp xml_document.cpp)
