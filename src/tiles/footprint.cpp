#include "tiles/footprint.hpp"

#include <blitloom/map.hpp>

#include "tiles/cell_layer.hpp"
#include "tiles/object_index.hpp"

namespace blitloom::detail {
namespace {

constexpr Zone whole_plane{-4 * horizon, -4 * horizon, 4 * horizon, 4 * horizon};

/// Where a layer puts its content. Offsets are summed before they are rounded, so each is rounded outward here.
Zone placed_by(const Layer& layer, const Zone& content) {
    if (!layer.visible || content.empty()) {
        return {};
    }
    constexpr double far = 0x1p31;
    if (!layer.line_offsets.empty() || !(std::abs(layer.offset.x) < far && std::abs(layer.offset.y) < far)) {
        return whole_plane;
    }
    return {content.left + round_down(layer.offset.x), content.top + round_down(layer.offset.y),
            content.right + round_up(layer.offset.x), content.bottom + round_up(layer.offset.y)};
}

} // namespace

Zone Footprint::of(const Layer& layer) {
    Zone zone = placed_by(layer, of_content(layer));
    for (const Layer* group = layer.parent(); group != nullptr && group->kind() != LayerKind::map;
         group = group->parent()) {
        zone = placed_by(*group, zone);
    }
    return zone;
}

Zone Footprint::of_content(const Layer& layer) {
    if (const auto* tiles = layer.as<TileLayer>()) {
        return tiles->wrap_x || tiles->wrap_y ? whole_plane : tiles->cells_->bounds();
    }
    if (const auto* objects = layer.as<ObjectLayer>()) {
        return objects->index_->bounds();
    }
    if (const auto* image = layer.as<ImageLayer>()) {
        const Size size = image->image().size();
        return image->wrap_x || image->wrap_y ? whole_plane : Zone{0, 0, size.width, size.height};
    }
    if (const auto* placed = layer.as<MapLayer>()) {
        return of(placed->map().root());
    }
    const auto& group = static_cast<const GroupLayer&>(layer);
    Zone zone;
    for (std::size_t index = 0; index < group.size(); ++index) {
        zone = zone | placed_by(group[index], of_content(group[index]));
    }
    return zone;
}

} // namespace blitloom::detail
