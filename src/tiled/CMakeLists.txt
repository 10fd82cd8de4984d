find_path(BLITLOOM_RAPIDJSON_DIR rapidjson/reader.h REQUIRED)

blitloom_link_modules(blitloom libpcre2-8 pugixml libzstd)
target_include_directories(blitloom SYSTEM PRIVATE ${BLITLOOM_RAPIDJSON_DIR})

blitloom_sources(blitloom
  cell_data.cpp filter.cpp json_document.cpp load_map.cpp loader.cpp node.cpp read_map.cpp read_object.cpp
  read_properties.cpp read_tile_layer.cpp read_tileset.cpp read_world.cpp xml_document.cpp)
