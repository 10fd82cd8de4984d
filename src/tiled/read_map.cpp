#include <blitloom/describe.hpp>

#include "tiled/loader.hpp"
#include "tiles/tile_cache.hpp"

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

/// A tileset that only a template names is numbered from here, where a stray number in a layer will not find it.
constexpr std::uint32_t first_template_tile = 1U << 27U;

void read_stagger(Node root, MapLayout& layout) {
    layout.stagger_x = root.choice<bool>("staggeraxis", {{"y", false}, {"x", true}});
    layout.stagger_even = root.choice<bool>("staggerindex", {{"odd", false}, {"even", true}});
    layout.hex_side = root.integer("hexsidelength");
}

RenderOrder read_render_order(Node root) {
    return root.choice<RenderOrder>("renderorder", {{"right-down", RenderOrder::right_down},
                                                    {"right-up", RenderOrder::right_up},
                                                    {"left-down", RenderOrder::left_down},
                                                    {"left-up", RenderOrder::left_up}});
}

MapLayout read_layout(Loader& loader, Node root) {
    MapLayout layout;
    layout.infinite = root.flag("infinite");
    layout.size = layout.infinite ? Size{root.integer("width"), root.integer("height")}
                                  : Size{root.required_integer("width"), root.required_integer("height")};
    if (!layout.infinite && std::min(layout.size.width, layout.size.height) < 0) {
        root.fail("a map cannot be " + describe(layout.size) + " cells");
    }
    layout.cell_size = {root.required_integer("tilewidth"), root.required_integer("tileheight")};
    layout.orientation = root.choice<Orientation>("orientation", {{"orthogonal", Orientation::orthogonal},
                                                                  {"isometric", Orientation::isometric},
                                                                  {"staggered", Orientation::staggered},
                                                                  {"hexagonal", Orientation::hexagonal},
                                                                  {"oblique", Orientation::oblique}});
    // A bad setting that the orientation does not heed is only a warning.
    const auto read_for = [&](std::initializer_list<Orientation> heeding, const auto& read) {
        if (std::ranges::find(heeding, layout.orientation) != heeding.end()) {
            read();
        } else {
            loader.attempt(read);
        }
    };
    read_for({Orientation::orthogonal, Orientation::oblique}, [&] { layout.render_order = read_render_order(root); });
    read_for({Orientation::staggered, Orientation::hexagonal}, [&] { read_stagger(root, layout); });
    read_for({Orientation::oblique}, [&] { layout.skew = {root.integer("skewx"), root.integer("skewy")}; });
    return layout;
}

void read_layer_appearance(Node node, Layer& layer) {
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
}

bool holds_only_shapes(const Layer& layer) {
    const auto is_shape = [](const Object& object) { return object.tile.empty() && object.shape != Shape::text; };
    const auto* objects = layer.as<ObjectLayer>();
    return objects != nullptr && std::ranges::all_of(objects->objects(), is_shape);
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
        root.blame([&] { loader_.budgets.tile_numbers.spend(std::min(next_number_, detail::TileCache::max_tabled)); });
    }

    void read_layers(Node holder, GroupLayer& group) {
        const std::vector<Node> nodes = holder.list("", "layers");
        holder.blame([&] { loader_.budgets.layers.spend(nodes.size()); });
        for (const Node node : nodes) {
            if (Layer* layer = read_content(node, group)) {
                read_layer_fields(node, *layer);
            }
        }
    }

private:
    /// Null for an element that is no layer.
    Layer* read_content(Node node, GroupLayer& group) {
        const std::string_view kind = node.is_xml() ? node.name() : node.text("type");
        if (kind == (node.is_xml() ? "layer" : "tilelayer")) {
            return &read_tile_layer(loader_, node, map_, group);
        }
        if (kind == "objectgroup") {
            return &read_object_layer(node, group);
        }
        if (kind == "imagelayer") {
            return &read_image_layer(node, group);
        }
        if (node.is_xml() && kind != "group" && !kind.ends_with("layer")) {
            return nullptr;
        }
        GroupLayer& inner = group.add_group();
        if (kind == "group") {
            read_layers(node, inner);
        } else {
            inner.fault = loader_.tolerate(node.error("a layer of type " + in_quotes(kind) + " is not supported"));
        }
        return &inner;
    }

    /// Runs `action`, and leaves its error on the layer unless that has one.
    template <class Action>
    void attempt_for(Layer& layer, const Action& action) {
        if (std::optional<Error> fault = loader_.attempt(action); !layer.fault) {
            layer.fault = std::move(fault);
        }
    }

    void read_layer_fields(Node node, Layer& layer) {
        loader_.attempt([&] {
            layer.name = node.text("name");
            layer.type = node.text("class");
            layer.id = node.integer("id");
        });
        const std::optional<Error> fault = loader_.attempt([&] { read_layer_appearance(node, layer); });
        if (fault && !layer.fault && !holds_only_shapes(layer)) {
            layer.fault = fault;
        }
        layer.properties = read_properties(loader_, node);
        node.blame([&] { inherit_from_class(loader_, layer.properties, layer.type, "layer"); });
    }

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
        loader_.attempt([&] { layer.color = read_color(node, "color"); });
        attempt_for(layer, [&] {
            layer.top_down = node.choice<bool>("draworder", {{"topdown", true}, {"index", false}});
        });
        attempt_for(layer, [&] {
            const std::vector<Node> items = node.list("object", "objects");
            node.blame([&] { loader_.budgets.objects.spend(items.size()); });
            layer.reserve(items.size());
            for (const Node item : items) {
                add_object(item, layer);
            }
        });
        return layer;
    }

    void add_object(Node item, ObjectLayer& layer) {
        ObjectDraft draft = read_object(loader_, item);
        Object& object = draft.object;
        if (draft.tileset) {
            object.tile = item.blame([&] { return renumber(object.tile, draft.tileset); });
        }
        if (!object.tile.empty() && map_.tileset_of(object.tile) == nullptr) {
            draft.fault = loader_.tolerate(item.error("no tileset owns tile " + std::to_string(object.tile.tile())));
            object.tile = {};
        }
        if (draft.fault && object.visible) {
            add_fault(layer, *draft.fault);
        }
        item.blame([&] {
            inherit_from_tile_and_class(loader_, object, map_.tile(object.tile));
            layer.add(std::move(object));
        });
    }

    /// A layer's objects may lack several templates, and one run should name them all.
    static void add_fault(Layer& layer, const Error& fault) {
        constexpr std::size_t longest = 8192;
        const std::string_view known = layer.fault ? layer.fault->what() : "";
        if (known.size() < longest && known.find(fault.what()) == std::string_view::npos) {
            layer.fault = layer.fault ? combine(std::array{*layer.fault, fault}) : fault;
        }
    }

    ImageLayer& read_image_layer(Node node, GroupLayer& group) {
        ImageLayer& layer = group.add_image_layer("", Sprite());
        attempt_for(layer, [&] {
            const LoadedArt image = loader_.image(node);
            layer.fault = image.fault;
            if (image.art) {
                layer.set_image(
                    node.blame([&] { return image.art->sprite(image.art->rect(), loader_.budgets.pixels); }));
            }
            layer.wrap_x = node.flag("repeatx");
            layer.wrap_y = node.flag("repeaty");
            if (!node.has("offsetx")) {
                // Where Tiled kept the offset before 0.15.
                layer.offset = {node.number("x"), node.number("y")};
            }
        });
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
    const MapLayout layout = read_layout(loader, root);
    Map map = root.blame([&] { return Map(layout); });
    map.type = root.text("class");
    loader.attempt([&] { map.background = read_color(root, "backgroundcolor"); });
    map.set_parallax_origin({root.number("parallaxoriginx"), root.number("parallaxoriginy")});
    map.use_tiled_tint(true);
    map.properties = read_properties(loader, root);
    root.blame([&] { inherit_from_class(loader, map.properties, map.type, "map"); });
    MapReader reader(loader, map);
    reader.read_tilesets(root);
    reader.read_layers(root, map.root());
    return map;
}

} // namespace blitloom::io::tiled
