#include "tiled/loader.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace blitloom::io::tiled {
namespace {

std::uint64_t bytes_in(const Properties& properties) {
    std::uint64_t bytes = 0;
    for (const Property& property : properties.items) {
        bytes += sizeof(Property) + property.name.size() + property.value.size() + property.type.size() +
                 property.custom_type.size() + bytes_in(property.members);
    }
    return bytes;
}

/// Adds `own` to `inherited`, in place of any with the same names.
void override_properties(Properties& inherited, Properties own) {
    if (inherited.items.empty()) {
        inherited = std::move(own);
        return;
    }
    std::unordered_set<std::string_view> names;
    for (const Property& property : own.items) {
        names.insert(property.name);
    }
    std::erase_if(inherited.items, [&](const Property& property) { return names.contains(property.name); });
    std::ranges::move(own.items, std::back_inserter(inherited.items));
}

std::vector<Vec2> read_points(Node object, std::string_view key) {
    std::vector<Vec2> points;
    if (!object.is_xml()) {
        for (const Node point : object.list("", key)) {
            points.push_back({point.number("x"), point.number("y")});
        }
        return points;
    }
    const Node shape = object.child(key);
    const std::string_view text = shape.text("points");
    for (std::size_t at = text.find_first_not_of(' '); at != std::string_view::npos;) {
        const std::string_view pair = text.substr(at, text.find(' ', at) - at);
        const std::size_t comma = std::min(pair.find(','), pair.size() - 1);
        const std::optional<double> x = parse_number(pair.substr(0, comma));
        const std::optional<double> y = parse_number(pair.substr(comma + 1));
        if (!x || !y) {
            shape.fail("the point " + in_quotes(pair) + " is not two numbers");
        }
        points.push_back({*x, *y});
        at = text.find_first_not_of(' ', at + pair.size());
    }
    return points;
}

void read_shape(Node node, Object& object) {
    static constexpr std::array<std::pair<std::string_view, Shape>, 6> shapes{{{"ellipse", Shape::ellipse},
                                                                               {"capsule", Shape::capsule},
                                                                               {"point", Shape::point},
                                                                               {"polygon", Shape::polygon},
                                                                               {"polyline", Shape::polyline},
                                                                               {"text", Shape::text}}};
    for (Node part = node.first(); part; part = part.next()) {
        const auto* const shape = std::ranges::find(shapes, part.name(), &std::pair<std::string_view, Shape>::first);
        if (shape == shapes.end() || (!node.is_xml() && part.content() == "false")) {
            continue;
        }
        object.shape = shape->second;
        const bool has_points = object.shape == Shape::polygon || object.shape == Shape::polyline;
        object.points = has_points ? read_points(node, shape->first) : std::vector<Vec2>();
        object.text = object.shape != Shape::text ? "" : node.is_xml() ? part.content() : part.text("text");
        return;
    }
}

} // namespace

Template read_object(Loader& loader, Node node) {
    Template result;
    const std::string_view reference = node.text("template");
    if (!reference.empty()) {
        const Template& base = loader.object_template(node, reference);
        node.blame([&] { loader.budgets.inherited.spend(base.bytes); });
        result = base;
    }
    Object& object = result.object;
    if (const std::string_view name = node.text("name"); !name.empty()) {
        object.name = name;
    }
    if (const std::string_view type = class_name(node); !type.empty()) {
        object.type = type;
    }
    if (const Cell tile = read_gid(node); !tile.empty()) {
        object.tile = tile;
        result.tileset = nullptr;
    }
    if (const Vec2 size{node.number("width"), node.number("height")}; reference.empty() || (size.x > 0 && size.y > 0)) {
        object.width = size.x;
        object.height = size.y;
    }
    object.id = node.integer("id");
    object.x = node.number("x");
    object.y = node.number("y");
    object.rotation = node.number("rotation", object.rotation);
    object.opacity = node.number("opacity", object.opacity);
    object.visible = node.flag("visible", object.visible);
    read_shape(node, object);
    override_properties(object.properties, read_properties(node));
    return result;
}

Template read_template(Loader& loader, Node root) {
    expect_root(root, "template");
    const Node node = root.child("object");
    if (!node) {
        root.fail("the template has no object");
    }
    Template result = read_object(loader, node);
    Object& object = result.object;
    if (!object.tile.empty() && !result.tileset) {
        const Node entry = root.child("tileset");
        const MapTileset owner = entry ? read_tileset_entry(loader, entry) : MapTileset{};
        const std::uint32_t number = object.tile.tile();
        if (!owner.tileset || number < owner.first || !owner.tileset->contains(number - owner.first)) {
            node.fail("no tileset owns tile " + std::to_string(number));
        }
        object.tile = Cell::from_bits(object.tile.bits() - (owner.first - 1));
        result.tileset = owner.tileset;
    }
    result.bytes = object.name.size() + object.type.size() + object.text.size() + object.points.size() * sizeof(Vec2) +
                   bytes_in(object.properties);
    return result;
}

} // namespace blitloom::io::tiled
