#include <blitloom/error.hpp>
#include <blitloom/map.hpp>

#include "tiles/lattice.hpp"

#include <functional>

namespace blitloom {
namespace {

using detail::Box64;

/// Calls `visit` with each layer of one map that is no group, and its summed offset.
void for_each_leaf(const Layer& layer, Vec2 offset, const std::function<void(const Layer&, Vec2)>& visit) {
    offset = {offset.x + layer.offset.x, offset.y + layer.offset.y};
    const auto* group = layer.as<GroupLayer>();
    if (group == nullptr) {
        visit(layer, offset);
        return;
    }
    for (std::size_t index = 0; index < group->size(); ++index) {
        for_each_leaf((*group)[index], offset, visit);
    }
}

/// The pixels of a map's grid, and of those of the maps in it.
Box64 grid_bounds(const Map& map) {
    const MapLayout& layout = map.layout();
    Box64 cells = layout.infinite ? Box64{} : Box64{0, 0, layout.size.width, layout.size.height};
    Box64 inner;
    for_each_leaf(map.root(), {}, [&](const Layer& layer, Vec2 offset) {
        if (const auto* tiles = layer.as<TileLayer>(); tiles != nullptr && layout.infinite) {
            cells = cells | Box64::of(tiles->area());
        } else if (const auto* placed = layer.as<MapLayer>()) {
            const Box64 far{-detail::max_coordinate, -detail::max_coordinate, detail::max_coordinate,
                            detail::max_coordinate};
            inner = inner | grid_bounds(placed->map())
                                .moved({std::clamp(detail::round_nearest(offset.x), far.left, far.right),
                                        std::clamp(detail::round_nearest(offset.y), far.top, far.bottom)});
        }
    });
    if (layout.infinite && cells.empty()) {
        cells = {0, 0, 1, 1};
    }
    return cells.empty() ? inner : detail::Lattice(layout).bounds(cells) | inner;
}

void grow_to_hold(Box64& bounds, const ImageLayer& layer, Vec2 offset) {
    const Size size = layer.image().size();
    if (!layer.wrap_x) {
        bounds.left = std::min(bounds.left, detail::round_down(offset.x));
        bounds.right = std::max(bounds.right, detail::round_up(offset.x + size.width));
    }
    if (!layer.wrap_y) {
        bounds.top = std::min(bounds.top, detail::round_down(offset.y));
        bounds.bottom = std::max(bounds.bottom, detail::round_up(offset.y + size.height));
    }
}

} // namespace

Rect Map::bounds() const {
    Box64 area = grid_bounds(*this);
    Box64 margins;
    for_each_leaf(root(), {}, [&](const Layer& layer, Vec2 offset) {
        if (const auto* image = layer.as<ImageLayer>()) {
            grow_to_hold(area, *image, offset);
        } else if (layer.kind() == LayerKind::tiles) {
            margins = {std::min(margins.left, detail::round_down(offset.x)),
                       std::min(margins.top, detail::round_down(offset.y)),
                       std::max(margins.right, detail::round_up(offset.x)),
                       std::max(margins.bottom, detail::round_up(offset.y))};
        }
    });
    area = {area.left + margins.left, area.top + margins.top, area.right + margins.right, area.bottom + margins.bottom};
    for (const std::int64_t value : {area.left, area.top, area.right, area.bottom, area.width(), area.height()}) {
        if (value != saturate(value)) {
            throw Error(ErrorCode::limit_exceeded,
                        "the map reaches " + std::to_string(value) + " pixels, which is past the limit of 2147483647");
        }
    }
    return area.rect();
}

} // namespace blitloom
