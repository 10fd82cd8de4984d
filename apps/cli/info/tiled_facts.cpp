#include "../source_options.hpp"
#include "facts.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_file.hpp>

#include <algorithm>
#include <array>

namespace blitloom::cli {
namespace {

void add_tileset_facts(Report& report, const Tileset& tileset) {
    report.add("name", tileset.name);
    const bool is_uncounted =
        tileset.id_count() == unknown_tile_count && tileset.missing(unknown_tile_count - 1) != nullptr;
    report.add("tiles", is_uncounted ? Report() : Report(tileset.id_count()));
    report.add("animated_tiles", std::count_if(tileset.tiles.begin(), tileset.tiles.end(),
                                               [](const auto& entry) { return !entry.second.animation.empty(); }));
}

Report as_is(const std::string& text) {
    return text;
}

Report numbered_tileset_facts(const MapTileset& numbered) {
    Report facts = Report::object({});
    add_tileset_facts(facts, *numbered.tileset);
    facts.add("first_id", numbered.first);
    return facts;
}

Report layer_facts(const Layer* layer) {
    constexpr std::array kinds{"tiles", "objects", "image", "group", "map"};
    const Layer* parent = layer->parent();
    const bool in_root = parent->parent() == nullptr || parent->parent()->kind() == LayerKind::map;
    const Layer* holder = in_root ? parent->parent() : parent;
    Report facts = Report::object({{"name", layer->name},
                                   {"kind", kinds.at(static_cast<std::size_t>(layer->kind()))},
                                   {"inside", holder != nullptr ? Report(holder->name) : Report()},
                                   {"visible", layer->visible}});
    if (const auto* tiles = layer->as<TileLayer>()) {
        facts.add(tiles->area().size());
    } else if (const auto* objects = layer->as<ObjectLayer>()) {
        facts.add("objects", objects->objects().size());
    } else if (const auto* image = layer->as<ImageLayer>()) {
        facts.add(image->image().size());
    }
    return facts;
}

void add_map_facts(Report& report, const Map& map) {
    const bool world = is_world(map);
    report.add("kind", world ? "world" : "map");
    if (const MapLayout& layout = map.layout(); !world) {
        report.add("orientation", name(layout.orientation));
        report.add("infinite", layout.infinite);
        report.add(layout.size);
        report.add("tile_width", layout.cell_size.width);
        report.add("tile_height", layout.cell_size.height);
        report.add("tilesets", Report::list(map.tilesets(), numbered_tileset_facts));
    }
    Report pixels;
    try {
        const Rect bounds = map.bounds();
        pixels = Report::object({{"x", bounds.x}, {"y", bounds.y}});
        pixels.add(bounds.size());
    } catch (const Error&) {
        pixels = {}; // The map is larger than any picture.
    }
    report.add("pixels", pixels);
    report.add("layers", Report::list(map.layers(), layer_facts));
    report.add("files", Report::list(map.sources, io::to_utf8));
    report.add("drawable", map.faults().empty());
    report.add("warnings", Report::list(map.warnings, as_is));
}

} // namespace

void add_tiled_facts(Report& report, const std::filesystem::path& path, FileBytes bytes, const FileSource& source) {
    try {
        add_map_facts(report, decode_map(bytes, path, source, MissingArt::allow));
    } catch (const Error& as_map) {
        try {
            std::vector<std::string> warnings;
            const Tileset tileset = load_tileset(path, source, &warnings);
            report.add("kind", "tileset");
            add_tileset_facts(report, tileset);
            report.add("warnings", Report::list(warnings, as_is));
        } catch (const Error& as_tileset) {
            throw io::has_extension(path, {".tsx", ".tsj"}) ? as_tileset : as_map;
        }
    }
}

} // namespace blitloom::cli
