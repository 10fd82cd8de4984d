pkg_check_modules(blitloom_deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(blitloom_pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(blitloom_pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(blitloom_zstd REQUIRED IMPORTED_TARGET libzstd)
find_path(BLITLOOM_RAPIDJSON_DIR rapidjson/reader.h REQUIRED)

target_link_libraries(blitloom PRIVATE
  PkgConfig::blitloom_deflate PkgConfig::blitloom_pcre2 PkgConfig::blitloom_pugixml PkgConfig::blitloom_zstd)
target_include_directories(blitloom SYSTEM PRIVATE ${BLITLOOM_RAPIDJSON_DIR})

blitloom_sources(blitloom
  cell_data.cpp filter.cpp json_document.cpp load_map.cpp loader.cpp node.cpp read_map.cpp read_object.cpp
  read_properties.cpp read_tile_layer.cpp read_tileset.cpp read_world.cpp xml_document.cpp)
