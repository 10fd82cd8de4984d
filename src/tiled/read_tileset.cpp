#include <blitloom/canvas.hpp>
#include <blitloom/map_file.hpp>

#include "tiled/loader.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::io::tiled {
namespace {

std::uint32_t read_tile_id(Node node) {
    // Before Tiled 1.2, JSON kept tiles in an object, by id.
    const std::string_view text = node.is_xml() || node.name().empty() ? node.text("id") : node.name();
    const double id = text.empty() ? 0 : parse_number(text).value_or(-1);
    if (id < 0 || id >= Cell::max_tile) {
        node.fail("a tile's id is " + in_quotes(text) + ", which is not a number from 0 to " +
                  std::to_string(Cell::max_tile - 1));
    }
    return static_cast<std::uint32_t>(id);
}

/// What a tileset or tile says of its image's size, which matters only when the image is missing.
Size stated_image_size(Node owner) {
    const auto side = [&](const std::string& key) {
        const std::string_view text = owner.is_xml() ? owner.child("image").text(key) : owner.text("image" + key);
        return static_cast<std::int32_t>(std::clamp(parse_number(text).value_or(0), 0.0, 1e6));
    };
    return {side("width"), side("height")};
}

/// The Mana World animated its tiles by properties, in hundredths of a second, before Tiled could.
std::vector<AnimationFrame> animation_in(const Properties& properties) {
    std::vector<AnimationFrame> frames;
    if (properties.find("animation-frame0") == nullptr) {
        return frames;
    }
    std::map<std::string, double> numbers;
    for (const Property& property : properties.items) {
        numbers[property.name] = std::clamp(parse_number(property.value).value_or(0), 0.0, 1e8);
    }
    while (true) {
        const auto tile = numbers.find("animation-frame" + std::to_string(frames.size()));
        const auto delay = numbers.find("animation-delay" + std::to_string(frames.size()));
        if (tile == numbers.end() || delay == numbers.end()) {
            return frames;
        }
        frames.push_back({static_cast<std::uint32_t>(tile->second), static_cast<std::int32_t>(delay->second) * 10});
    }
}

class TilesetReader {
public:
    TilesetReader(Loader& loader, Node node) : loader_(loader), node_(node) {}

    Tileset read() {
        read_sheet();
        read_settings();
        sheet_tiles_ = tileset_.id_count();
        for (const Node tile : node_.list("tile", "tiles")) {
            read_tile(tile);
        }
        loader_.attempt([&] { read_old_tile_properties(); });
        for (auto& [id, tile] : tileset_.tiles) {
            finish_tile(id, tile);
        }
        return std::move(tileset_);
    }

private:
    void set_missing(std::uint32_t id, std::uint32_t count, Size size, const Error& cause) {
        tileset_.set_missing(id, count, size, cause);
        loader_.missing_tiles.try_emplace(cause.what(), cause);
    }

    void read_sheet() {
        const LoadedArt sheet = loader_.image(node_);
        if (!sheet.art && !sheet.fault) {
            return;
        }
        const Size tile{node_.required_integer("tilewidth"), node_.required_integer("tileheight")};
        if (sheet.art) {
            const std::int32_t margin = node_.integer("margin");
            const std::int32_t spacing = node_.integer("spacing");
            tileset_ = node_.blame([&] { return sheet.art->sheet(tile, margin, spacing); });
            return;
        }
        const std::uint64_t fitting = area_of(stated_image_size(node_)) / std::max<std::uint64_t>(area_of(tile), 1);
        const std::uint64_t stated = node_.has("tilecount") ? node_.unsigned_integer("tilecount") : fitting;
        const auto count = static_cast<std::uint32_t>(std::min<std::uint64_t>(stated, Tileset::max_sheet_tiles));
        set_missing(0, count > 0 ? count : unknown_tile_count, tile, *sheet.fault);
    }

    void read_settings() {
        tileset_.name = node_.text("name");
        tileset_.type = node_.text("class");
        tileset_.offset = {node_.child("tileoffset").integer("x"), node_.child("tileoffset").integer("y")};
        tileset_.object_alignment =
            node_.choice<Alignment>("objectalignment", {{"unspecified", Alignment::automatic},
                                                        {"topleft", Alignment::top_left},
                                                        {"top", Alignment::top},
                                                        {"topright", Alignment::top_right},
                                                        {"left", Alignment::left},
                                                        {"center", Alignment::center},
                                                        {"right", Alignment::right},
                                                        {"bottomleft", Alignment::bottom_left},
                                                        {"bottom", Alignment::bottom},
                                                        {"bottomright", Alignment::bottom_right}});
        tileset_.fit_cell = node_.choice<bool>("tilerendersize", {{"tile", false}, {"grid", true}});
        tileset_.keep_aspect = node_.choice<bool>("fillmode", {{"stretch", false}, {"preserve-aspect-fit", true}});
        tileset_.properties = read_properties(loader_, node_);
        node_.blame([&] { inherit_from_class(loader_, tileset_.properties, tileset_.type, "tileset"); });
    }

    void read_tile(Node node) {
        const std::uint32_t id = read_tile_id(node);
        Tile tile{.type = std::string(class_name(node)), .properties = read_properties(loader_, node)};
        const std::optional<Error> fault = loader_.attempt([&] {
            if (id >= sheet_tiles_) {
                read_tile_image(node, id);
            }
            for (const Node frame : (node.is_xml() ? node.child("animation") : node).list("frame", "animation")) {
                // Scripts write 1000 / 12 as it comes.
                const double duration = std::round(std::clamp(frame.number("duration"), 0.0, 2e9));
                tile.animation.push_back({frame.unsigned_integer("tileid"), static_cast<std::int32_t>(duration)});
            }
        });
        if (fault) {
            tile.animation.clear();
            set_missing(id, 1, {1, 1}, *fault);
        }
        if (const Node group = node.child("objectgroup")) {
            loader_.attempt([&] { read_collision_shapes(group, tile); });
        }
        if (!tile.type.empty() || !tile.animation.empty() || !tile.shapes.empty() || !tile.properties.items.empty()) {
            tileset_.tiles[id] = std::move(tile);
        }
    }

    void read_tile_image(Node node, std::uint32_t id) {
        // Tiled applies no colour key to a tile's own image.
        const LoadedArt image = loader_.image(node, false);
        const Rect part{node.integer("x"), node.integer("y"), node.integer("width"), node.integer("height")};
        const bool is_whole = part.size() == Size{};
        if (image.fault) {
            set_missing(id, 1, is_whole ? stated_image_size(node) : part.size(), *image.fault);
        } else if (image.art) {
            const Rect cut = is_whole ? image.art->rect() : part;
            tileset_.set_sprite(id, node.blame([&] { return image.art->sprite(cut, loader_.budgets.pixels); }));
        }
    }

    void read_collision_shapes(Node group, Tile& tile) {
        // Up to Tiled 1.0 the group could have properties, which now belong to the tile.
        inherit(tile.properties, read_properties(loader_, group));
        const std::vector<Node> shapes = group.list("object", "objects");
        group.blame([&] { loader_.budgets.objects.spend(shapes.size()); });
        for (const Node node : shapes) {
            Object& shape = tile.shapes.emplace_back(read_object(loader_, node).object);
            shape.tile = {};
            node.blame([&] { inherit_from_tile_and_class(loader_, shape, {}); });
        }
    }

    /// Before Tiled 1.2, JSON kept them apart from the tiles.
    void read_old_tile_properties() {
        std::map<std::string_view, Node> types;
        for (const Node node : node_.list("tilepropertytypes", "tilepropertytypes")) {
            types.emplace(node.name(), node);
        }
        for (const Node values : node_.list("tileproperties", "tileproperties")) {
            const auto found = types.find(values.name());
            Properties stated = read_old_properties(values, found != types.end() ? found->second : values.child(""));
            Properties& properties = tileset_.tiles[read_tile_id(values)].properties;
            inherit(stated, properties);
            properties = std::move(stated);
        }
    }

    /// What needs all the tiles, or all of a tile's properties.
    void finish_tile(std::uint32_t id, Tile& tile) {
        if (tile.animation.empty()) {
            tile.animation = animation_in(tile.properties);
        }
        const auto is_absent = [&](const AnimationFrame& frame) { return !tileset_.contains(frame.tile); };
        if (const auto frame = std::ranges::find_if(tile.animation, is_absent); frame != tile.animation.end()) {
            const Error fault = node_.error("the animation of tile " + std::to_string(id) + " shows tile " +
                                            std::to_string(frame->tile) + ", which it does not have");
            set_missing(id, 1, tileset_.tile_size(id), loader_.tolerate(fault));
            tile.animation.clear();
        }
        node_.blame([&] { inherit_from_class(loader_, tile.properties, tile.type, "tile"); });
    }

    Loader& loader_;
    Node node_;
    Tileset tileset_;
    std::uint32_t sheet_tiles_ = 0;
};

} // namespace

Tileset read_tileset(Loader& loader, Node node) {
    return TilesetReader(loader, node).read();
}

MapTileset read_tileset_entry(Loader& loader, Node node) {
    const std::int32_t first = node.required_integer("firstgid");
    if (first < 1 || static_cast<std::uint32_t>(first) > Cell::max_tile) {
        node.fail("firstgid is " + std::to_string(first) + ", which is not from 1 to " +
                  std::to_string(Cell::max_tile));
    }
    return {static_cast<std::uint32_t>(first),
            node.has("source") ? loader.external_tileset(node, node.text("source")) : loader.embedded_tileset(node)};
}

Tileset missing_tileset(std::string name, const Error& cause) {
    Tileset tileset;
    tileset.name = std::move(name);
    tileset.set_missing(0, unknown_tile_count, {1, 1}, cause);
    return tileset;
}

Tileset automapping_tileset() {
    constexpr std::array<std::pair<const char*, std::uint32_t>, 5> rules{
        {{"Negate", 0xd04040}, {"Ignore", 0x909090}, {"NonEmpty", 0x40b060}, {"Empty", 0x4080d0}, {"Other", 0xd0a030}}};
    Tileset tileset;
    tileset.name = "AutoMap Rules";
    tileset.fit_cell = tileset.keep_aspect = true;
    for (const auto& [match_type, color] : rules) {
        // A frame in the rule's colour, through which the map shows.
        Image frame({32, 32}, Format::argb8888);
        Canvas(frame.view({2, 2, 28, 28})).clear(Color::rgb(color));
        Canvas(frame.view({6, 6, 20, 20})).clear(Color{0, 0, 0, 0});
        tileset.tiles[tileset.id_count()].properties.set({"MatchType", match_type});
        tileset.set_sprite(tileset.id_count(), Sprite(frame));
    }
    return tileset;
}

} // namespace blitloom::io::tiled
