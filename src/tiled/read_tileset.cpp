#include "tiled/loader.hpp"

namespace blitloom::io::tiled {
namespace {

std::uint32_t read_tile_id(Node node) {
    // Before Tiled 1.2, JSON kept tiles in an object, by id.
    const std::string_view text = node.is_xml() || node.name().empty() ? node.text("id") : node.name();
    const double id = parse_number(text).value_or(-1);
    if (id < 0 || id >= Cell::max_tile) {
        node.fail("a tile's id is " + in_quotes(text) + ", which is not a number from 0 to " +
                  std::to_string(Cell::max_tile - 1));
    }
    return static_cast<std::uint32_t>(id);
}

void read_tile(Loader& loader, Node node, Tileset& tileset, std::uint32_t sheet_tiles) {
    const std::uint32_t id = read_tile_id(node);
    // Tiled applies no colour key to a tile's own image.
    if (const std::shared_ptr<const Image> image = id < sheet_tiles ? nullptr : loader.image(node, false)) {
        const Rect part{node.integer("x"), node.integer("y"), node.integer("width"), node.integer("height")};
        tileset.set_sprite(id, loader.sprite(node, image, part.size() == Size{} ? image->rect() : part));
    }
    Tile tile{.type = std::string(class_name(node)), .properties = read_properties(node)};
    for (const Node frame : (node.is_xml() ? node.child("animation") : node).list("frame", "animation")) {
        tile.animation.push_back({frame.unsigned_integer("tileid"), frame.integer("duration")});
    }
    for (const Node shape : node.child("objectgroup").list("object", "objects")) {
        tile.shapes.push_back(read_object(loader, shape).object);
        tile.shapes.back().tile = {};
    }
    if (!tile.type.empty() || !tile.animation.empty() || !tile.shapes.empty() || !tile.properties.items.empty()) {
        tileset.tiles[id] = std::move(tile);
    }
}

} // namespace

Tileset read_tileset(Loader& loader, Node node) {
    Tileset tileset;
    if (const std::shared_ptr<const Image> sheet = loader.image(node)) {
        const SheetOptions options{
            .tile_size = {node.required_integer("tilewidth"), node.required_integer("tileheight")},
            .margin = node.integer("margin"),
            .spacing = node.integer("spacing")};
        tileset = node.blame([&] { return Tileset(sheet, options); });
    }
    tileset.name = node.text("name");
    tileset.offset = {node.child("tileoffset").integer("x"), node.child("tileoffset").integer("y")};
    tileset.object_alignment = node.choice<Alignment>("objectalignment", {{"unspecified", Alignment::automatic},
                                                                          {"topleft", Alignment::top_left},
                                                                          {"top", Alignment::top},
                                                                          {"topright", Alignment::top_right},
                                                                          {"left", Alignment::left},
                                                                          {"center", Alignment::center},
                                                                          {"right", Alignment::right},
                                                                          {"bottomleft", Alignment::bottom_left},
                                                                          {"bottom", Alignment::bottom},
                                                                          {"bottomright", Alignment::bottom_right}});
    tileset.fit_cell = node.choice<bool>("tilerendersize", {{"tile", false}, {"grid", true}});
    tileset.keep_aspect = node.choice<bool>("fillmode", {{"stretch", false}, {"preserve-aspect-fit", true}});
    tileset.properties = read_properties(node);
    const std::uint32_t sheet_tiles = tileset.id_count();
    for (const Node tile : node.list("tile", "tiles")) {
        read_tile(loader, tile, tileset, sheet_tiles);
    }
    return tileset;
}

MapTileset read_tileset_entry(Loader& loader, Node node) {
    const std::int32_t first = node.required_integer("firstgid");
    if (first < 1 || static_cast<std::uint32_t>(first) > Cell::max_tile) {
        node.fail("firstgid is " + std::to_string(first) + ", which is not from 1 to " +
                  std::to_string(Cell::max_tile));
    }
    return {static_cast<std::uint32_t>(first), node.has("source")
                                                   ? loader.tileset(node, node.text("source"))
                                                   : std::make_shared<const Tileset>(read_tileset(loader, node))};
}

} // namespace blitloom::io::tiled
