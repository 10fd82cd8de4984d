#include "tiles/footprint.hpp"

#include <blitloom/map.hpp>

#include "tiles/cell_layer.hpp"
#include "tiles/object_store.hpp"

namespace blitloom::detail {
namespace {

/// Where a layer puts its content. Offsets are summed before they are rounded, so each is rounded outward here.
Box64 placed_by(const Layer& layer, const Box64& content) {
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

Box64 Footprint::of(const Layer& layer) {
    Box64 zone = placed_by(layer, of_content(layer));
    for (const Layer* group = layer.parent(); group != nullptr && group->kind() != LayerKind::map;
         group = group->parent()) {
        zone = placed_by(*group, zone);
    }
    return zone;
}

Box64 Footprint::of_content(const Layer& layer) {
    if (const auto* tiles = layer.as<TileLayer>()) {
        return tiles->wrap_x || tiles->wrap_y ? whole_plane : LayerAccess::cells(*tiles).bounds();
    }
    if (const auto* objects = layer.as<ObjectLayer>()) {
        return LayerAccess::store(*objects).index().bounds();
    }
    if (const auto* image = layer.as<ImageLayer>()) {
        const Size size = image->image().size();
        return image->wrap_x || image->wrap_y ? whole_plane : Box64{0, 0, size.width, size.height};
    }
    if (const auto* placed = layer.as<MapLayer>()) {
        return of(placed->map().root());
    }
    const auto& group = static_cast<const GroupLayer&>(layer);
    Box64 zone;
    for (std::size_t index = 0; index < group.size(); ++index) {
        zone = zone | placed_by(group[index], of_content(group[index]));
    }
    return zone;
}

} // namespace blitloom::detail
