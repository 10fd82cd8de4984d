#include "tiled/loader.hpp"

#include <algorithm>
#include <array>

namespace blitloom::io::tiled {
namespace {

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

void read_shape(Loader& loader, Node node, Object& object) {
    using Named = std::pair<std::string_view, Shape>;
    static constexpr std::array shapes{Named{"ellipse", Shape::ellipse},   Named{"capsule", Shape::capsule},
                                       Named{"point", Shape::point},       Named{"polygon", Shape::polygon},
                                       Named{"polyline", Shape::polyline}, Named{"text", Shape::text}};
    for (Node part = node.first(); part; part = part.next()) {
        const std::string_view name = part.name();
        const auto is_named = [&](const Named& shape) { return shape.first == name; };
        const auto shape = std::ranges::find_if(shapes, is_named); // NOLINT(readability-qualified-auto)
        if (shape == shapes.end() || (!node.is_xml() && part.content() == "false")) {
            continue;
        }
        object.shape = shape->second;
        object.points.clear();
        object.text.clear();
        if (object.shape == Shape::polygon || object.shape == Shape::polyline) {
            object.points = read_points(node, name);
        } else if (object.shape == Shape::text) {
            read_text(loader, part, object);
        }
        return;
    }
}

/// Reads what decides how an object is drawn, over what its template gave. Returns the first error.
std::optional<Error> read_appearance(Loader& loader, Node node, ObjectDraft& draft, bool has_template) {
    Object& object = draft.object;
    std::optional<Error> first;
    const auto attempt = [&](const auto& action) {
        if (std::optional<Error> error = loader.attempt(action); error && !first) {
            first = std::move(error);
        }
    };
    attempt([&] {
        if (const Cell tile = read_gid(node); !tile.empty()) {
            object.tile = tile;
            draft.tileset = nullptr;
        }
    });
    attempt([&] {
        if (const Vec2 size{node.number("width"), node.number("height")}; !has_template || (size.x > 0 && size.y > 0)) {
            object.width = size.x;
            object.height = size.y;
        }
    });
    attempt([&] { object.x = node.number("x"); });
    attempt([&] { object.y = node.number("y"); });
    attempt([&] { object.rotation = node.number("rotation", object.rotation); });
    attempt([&] { object.opacity = node.number("opacity", object.opacity); });
    attempt([&] { object.visible = node.flag("visible", object.visible); });
    attempt([&] { read_shape(loader, node, object); });
    return first;
}

} // namespace

ObjectDraft read_object(Loader& loader, Node node) {
    ObjectDraft draft;
    const std::string_view reference = node.text("template");
    if (!reference.empty()) {
        const ObjectDraft& base = loader.object_template(node, reference);
        node.blame([&] { loader.budgets.inherited.spend(base.bytes); });
        draft = base;
    }
    Object& object = draft.object;
    loader.attempt([&] {
        if (const std::string_view name = node.text("name"); !name.empty()) {
            object.name = name;
        }
        if (const std::string_view type = class_name(node); !type.empty()) {
            object.type = type;
        }
        object.id = node.integer("id");
    });
    std::optional<Error> fault = read_appearance(loader, node, draft, !reference.empty());
    // A bad value in a plain shape is only a warning.
    if (fault && !draft.fault && (!object.tile.empty() || node.has("gid") || object.shape == Shape::text)) {
        draft.fault = std::move(fault);
    }
    Properties own = read_properties(loader, node);
    inherit(own, object.properties);
    object.properties = std::move(own);
    return draft;
}

ObjectDraft read_template(Loader& loader, Node root) {
    expect_root(root, "template");
    const Node node = root.child("object");
    if (!node) {
        root.fail("the template has no object");
    }
    ObjectDraft draft = read_object(loader, node);
    Object& object = draft.object;
    if (!object.tile.empty() && !draft.tileset) {
        const Node entry = root.child("tileset");
        const MapTileset owner = entry ? read_tileset_entry(loader, entry) : MapTileset{};
        const std::uint32_t number = object.tile.tile();
        if (!owner.tileset || number < owner.first || !owner.tileset->contains(number - owner.first)) {
            node.fail("no tileset owns tile " + std::to_string(number));
        }
        object.tile = Cell::from_bits(object.tile.bits() - (owner.first - 1));
        draft.tileset = owner.tileset;
    }
    draft.bytes = object.name.size() + object.type.size() + object.text.size() + object.points.size() * sizeof(Vec2) +
                  bytes_in(object.properties);
    return draft;
}

void inherit_from_tile_and_class(Loader& loader, Object& object, const Tile& tile) {
    if (object.type.empty()) {
        object.type = tile.type;
    }
    loader.budgets.inherited.spend(tile.type.size() + bytes_in(tile.properties));
    const CustomClass* replaced =
        object.type != tile.type && !tile.type.empty() ? loader.project().find(tile.type, "tile") : nullptr;
    if (replaced == nullptr) {
        inherit(object.properties, tile.properties);
    } else {
        // An object with a class of its own takes nothing from the tile's. Those defaults come first in the tile's
        // list.
        const std::vector<Property>& all = tile.properties.items;
        auto stated = all.begin();
        for (const Property& member : replaced->defaults.items) {
            stated += stated != all.end() && stated->name == member.name && stated->value == member.value ? 1 : 0;
        }
        inherit(object.properties, {{stated, all.end()}});
    }
    if (const CustomClass* custom = inherit_from_class(loader, object.properties, object.type, "object")) {
        object.color = custom->color;
        object.filled = custom->filled;
    }
}

} // namespace blitloom::io::tiled
