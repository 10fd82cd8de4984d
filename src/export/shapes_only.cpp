#include "export/shapes_only.hpp"

#include <blitloom/map_export.hpp>

#include <algorithm>
#include <cmath>

namespace blitloom {
namespace {

using LayerTest = std::function<bool(const Layer& layer, const Map& map, Vec2 offset)>;

/// Whether `test` holds for any visible layer within `layer`. It gets the layer's own map, and all offsets summed.
bool any_visible(const Layer& layer, const Map& map, Vec2 offset, const LayerTest& test) {
    if (!layer.visible) {
        return false;
    }
    offset = {offset.x + layer.offset.x, offset.y + layer.offset.y};
    if (const auto* placed = layer.as<MapLayer>()) {
        return any_visible(placed->map().root(), placed->map(), offset, test);
    }
    const auto* group = layer.as<GroupLayer>();
    for (std::size_t index = 0; group != nullptr && index < group->size(); ++index) {
        if (any_visible((*group)[index], map, offset, test)) {
            return true;
        }
    }
    return test(layer, map, offset);
}

std::span<const Object> objects_in(const Layer& layer) {
    const auto* objects = layer.as<ObjectLayer>();
    return objects != nullptr ? objects->objects() : std::span<const Object>();
}

bool is_visible_shape(const Object& object) {
    return object.visible && object.tile.empty() && object.shape != Shape::text;
}

bool has_shape(const Layer& layer, const Map& /*map*/, Vec2 /*offset*/) {
    return std::ranges::any_of(objects_in(layer), is_visible_shape);
}

bool has_art(const Layer& layer, const Map& map, Vec2 /*offset*/) {
    if (const auto* tiles = layer.as<TileLayer>()) {
        // An infinite layer has an area only where it has tiles.
        const Rect area = tiles->area();
        bool found = map.layout().infinite && !area.empty();
        for (std::int32_t y = area.y; y < area.bottom() && !found; ++y) {
            for (std::int32_t x = area.x; x < area.right() && !found; ++x) {
                found = !tiles->at({x, y}).empty();
            }
        }
        return found;
    }
    const auto* image = layer.as<ImageLayer>();
    const auto is_visible_tile = [](const Object& object) { return object.visible && !object.tile.empty(); };
    return image != nullptr ? !image->image().empty() : std::ranges::any_of(objects_in(layer), is_visible_tile);
}

} // namespace

bool shows_only_shapes(const Map& map) {
    return any_visible(map.root(), map, {}, has_shape) && !any_visible(map.root(), map, {}, has_art);
}

Rect io::bounds_with_shapes(const Map& map) {
    const Rect bounds = map.bounds();
    Box grown = Box::of(bounds);
    const auto shape_starts_inside = [&](const Layer& layer, const Map& owner, Vec2 offset) {
        // Takes in a point of an object, with room for a marker or a label.
        const auto take_in = [&](const Object& object, Vec2 point) {
            constexpr std::int32_t margin = 32;
            const auto whole = [](double value) { return saturate(std::llround(std::clamp(value, -1e9, 1e9))); };
            const Vec2 start = owner.object_to_pixel({object.x, object.y});
            const Vec2 pixel = Transform::rotation(object.rotation)
                                   .about(start)(owner.object_to_pixel({object.x + point.x, object.y + point.y}));
            const Point at{whole(pixel.x + offset.x), whole(pixel.y + offset.y)};
            grown = {std::min(grown.left, at.x - margin), std::min(grown.top, at.y - margin),
                     std::max(grown.right, at.x + margin), std::max(grown.bottom, at.y + margin)};
            return bounds.contains(at);
        };
        return std::ranges::any_of(objects_in(layer), [&](const Object& object) {
            if (!is_visible_shape(object)) {
                return false;
            }
            for (const Vec2 point :
                 {Vec2{object.width, 0}, Vec2{0, object.height}, Vec2{object.width, object.height}}) {
                take_in(object, point);
            }
            std::ranges::for_each(object.points, [&](Vec2 point) { take_in(object, point); });
            return take_in(object, {});
        });
    };
    return any_visible(map.root(), map, {}, shape_starts_inside) ? bounds : grown.rect();
}

} // namespace blitloom
