#include "tiled/loader.hpp"
#include "tiles/art.hpp"
#include <blitloom/describe.hpp>

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

/// A tileset that only a template names is numbered from here, where a stray number in a layer will not find it.
constexpr std::uint32_t first_template_tile = 1U << 27U;

MapLayout read_layout(Node root) {
    MapLayout layout;
    layout.infinite = root.flag("infinite");
    layout.size = layout.infinite ? Size{root.integer("width"), root.integer("height")}
                                  : Size{root.required_integer("width"), root.required_integer("height")};
    if (!layout.infinite && layout.size.empty()) {
        root.fail("a map cannot be " + describe(layout.size) + " cells");
    }
    layout.cell_size = {root.required_integer("tilewidth"), root.required_integer("tileheight")};
    layout.orientation = root.choice<Orientation>("orientation", {{"orthogonal", Orientation::orthogonal},
                                                                  {"isometric", Orientation::isometric},
                                                                  {"staggered", Orientation::staggered},
                                                                  {"hexagonal", Orientation::hexagonal},
                                                                  {"oblique", Orientation::oblique}});
    layout.render_order = root.choice<RenderOrder>("renderorder", {{"right-down", RenderOrder::right_down},
                                                                   {"right-up", RenderOrder::right_up},
                                                                   {"left-down", RenderOrder::left_down},
                                                                   {"left-up", RenderOrder::left_up}});
    layout.stagger_x = root.choice<bool>("staggeraxis", {{"y", false}, {"x", true}});
    layout.stagger_even = root.choice<bool>("staggerindex", {{"odd", false}, {"even", true}});
    layout.hex_side = root.integer("hexsidelength");
    layout.skew = {root.integer("skewx"), root.integer("skewy")};
    return layout;
}

void read_layer_fields(Node node, Layer& layer) {
    layer.name = node.text("name");
    layer.type = node.text("class");
    layer.id = node.integer("id");
    layer.visible = node.flag("visible", true);
    layer.offset = {node.number("offsetx", layer.offset.x), node.number("offsety", layer.offset.y)};
    layer.parallax = {node.number("parallaxx", 1), node.number("parallaxy", 1)};
    layer.opacity = node.number("opacity", 1);
    layer.tint = read_color(node, "tintcolor").value_or(white);
    layer.blend = node.choice<Blend>("mode", {{"normal", Blend::normal},
                                              {"add", Blend::add},
                                              {"multiply", Blend::multiply},
                                              {"screen", Blend::screen},
                                              {"overlay", Blend::overlay},
                                              {"darken", Blend::darken},
                                              {"lighten", Blend::lighten},
                                              {"color-dodge", Blend::color_dodge},
                                              {"color-burn", Blend::color_burn},
                                              {"hard-light", Blend::hard_light},
                                              {"soft-light", Blend::soft_light},
                                              {"difference", Blend::difference},
                                              {"exclusion", Blend::exclusion}});
    layer.properties = read_properties(node);
}

class MapReader {
public:
    MapReader(Loader& loader, Map& map) : loader_(loader), map_(map) {}

    void read_tilesets(Node root) {
        // Of two that start at the same number, the first has no tiles.
        std::map<std::uint32_t, MapTileset> by_first;
        for (const Node node : root.list("tileset", "tilesets")) {
            MapTileset entry = read_tileset_entry(loader_, node);
            by_first[entry.first] = std::move(entry);
        }
        for (const auto& [first, entry] : by_first) {
            add_tileset(entry);
        }
        root.blame([&] { loader_.budgets.tile_numbers.spend(std::min(next_number_, detail::Art::max_tabled)); });
    }

    void read_layers(Node holder, GroupLayer& group) {
        const std::vector<Node> nodes = holder.list("", "layers");
        holder.blame([&] { loader_.budgets.layers.spend(nodes.size()); });
        for (const Node node : nodes) {
            const std::string_view kind = node.is_xml() ? node.name() : node.text("type");
            if (kind == (node.is_xml() ? "layer" : "tilelayer")) {
                read_layer_fields(node, read_tile_layer(loader_, node, map_, group));
            } else if (kind == "objectgroup") {
                read_layer_fields(node, read_object_layer(node, group));
            } else if (kind == "imagelayer") {
                read_layer_fields(node, read_image_layer(node, group));
            } else if (kind == "group") {
                GroupLayer& inner = group.add_group();
                read_layer_fields(node, inner);
                read_layers(node, inner);
            } else if (!node.is_xml() || kind.ends_with("layer")) {
                node.fail("a layer of type " + in_quotes(kind) + " is not supported");
            }
        }
    }

private:
    void add_tileset(const MapTileset& entry) {
        map_.add_tileset(entry);
        next_number_ = entry.first + std::max(entry.tileset->id_count(), 1U);
        entries_.try_emplace(entry.tileset.get(), entry.first);
    }

    /// The map's number for a tile of a template's tileset.
    Cell renumber(Cell cell, const std::shared_ptr<const Tileset>& tileset) {
        const auto in_map = [&] { return entries_.at(tileset.get()) + cell.tile() - 1; };
        const auto is_owned = [&] {
            const MapTileset* owner = in_map() <= Cell::max_tile ? map_.tileset_of(in_map()) : nullptr;
            return owner != nullptr && owner->tileset == tileset;
        };
        // The map may lack the tileset, or have given the numbers of its newer tiles to the next one.
        if (!entries_.contains(tileset.get()) || !is_owned()) {
            entries_.erase(tileset.get());
            add_tileset({std::max(next_number_, first_template_tile), tileset});
        }
        if (!is_owned()) {
            throw Error(ErrorCode::limit_exceeded, "no tile number is left for the template's tileset");
        }
        return Cell::from_bits(cell.bits() - cell.tile() + in_map());
    }

    ObjectLayer& read_object_layer(Node node, GroupLayer& group) {
        ObjectLayer& layer = group.add_object_layer();
        layer.top_down = node.choice<bool>("draworder", {{"topdown", true}, {"index", false}});
        const std::vector<Node> items = node.list("object", "objects");
        node.blame([&] { loader_.budgets.objects.spend(items.size()); });
        layer.reserve(items.size());
        for (const Node item : items) {
            Template read = read_object(loader_, item);
            item.blame([&] {
                if (read.tileset) {
                    read.object.tile = renumber(read.object.tile, read.tileset);
                }
                layer.add(std::move(read.object));
            });
        }
        return layer;
    }

    ImageLayer& read_image_layer(Node node, GroupLayer& group) {
        const std::shared_ptr<const Image> image = loader_.image(node);
        ImageLayer& layer = group.add_image_layer("", image ? loader_.sprite(node, image, image->rect()) : Sprite());
        layer.wrap_x = node.flag("repeatx");
        layer.wrap_y = node.flag("repeaty");
        if (!node.has("offsetx")) {
            // Where Tiled kept the offset before 0.15.
            layer.offset = {node.number("x"), node.number("y")};
        }
        return layer;
    }

    Loader& loader_;
    Map& map_;
    std::uint32_t next_number_ = 1;
    /// The first number of each tileset.
    std::map<const Tileset*, std::uint32_t> entries_;
};

} // namespace

Map read_map(Loader& loader, Node root) {
    expect_root(root, "map");
    const MapLayout layout = read_layout(root);
    Map map = root.blame([&] { return Map(layout); });
    map.type = root.text("class");
    map.background = read_color(root, "backgroundcolor");
    map.set_parallax_origin({root.number("parallaxoriginx"), root.number("parallaxoriginy")});
    map.use_tiled_tint(true);
    map.properties = read_properties(root);
    MapReader reader(loader, map);
    reader.read_tilesets(root);
    reader.read_layers(root, map.root());
    return map;
}

} // namespace blitloom::io::tiled
