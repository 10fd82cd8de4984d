#pragma once

#include <blitloom/layer.hpp>

#include "tiles/art.hpp"
#include "tiles/lattice.hpp"
#include "tiles/zone.hpp"

#include <vector>

namespace blitloom::detail {

/// What the layers of one map share.
struct MapState {
    explicit MapState(const MapLayout& layout) : lattice(layout), art(layout.cell_size) {}

    Lattice lattice;
    Art art;
    Vec2 parallax_origin;
    bool tiled_tint = false;
    /// The maps of its MapLayers.
    std::vector<Map*> inner;

    /// For each tile number, upright and turned, the tile layer that last took note of it: see CellLayer.
    std::vector<std::uint32_t> noted_by;
    std::uint32_t tile_layers_made = 0;
};

/// One draw of a map, as it reaches a layer: the camera, and what the layer and its groups add up to.
struct Pass {
    Painter& painter;
    /// If set, all but this layer and what it holds are left out.
    const Layer* only = nullptr;
    /// The top row of the view, on the target.
    std::int32_t top = 0;
    /// The centre of the view, in the map's pixels; nothing when parallax is off.
    std::optional<Vec2> centre{};
    /// Where the map's pixel (0, 0) lies on the target.
    Offset map_origin{};

    Vec2 offset{};
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = white;
    Blend blend = Blend::normal;

    /// How far the layer is moved within its map.
    [[nodiscard]] Offset shift(const MapState& map) const {
        if (!centre) {
            return {snap(offset.x), snap(offset.y)};
        }
        return {snap(offset.x + (1 - parallax.x) * (centre->x - map.parallax_origin.x)),
                snap(offset.y + (1 - parallax.y) * (centre->y - map.parallax_origin.y))};
    }

    /// Where the layer's pixel (0, 0) lies on the target.
    [[nodiscard]] Offset origin(const MapState& map) const {
        constexpr std::int64_t limit = std::int64_t{1} << 62;
        const Offset moved = shift(map);
        return {std::clamp(map_origin.x + moved.x, -limit, limit), std::clamp(map_origin.y + moved.y, -limit, limit)};
    }

    /// The layer's pixels that may be drawn on, for an origin().
    [[nodiscard]] Zone visible(Offset at) const { return Zone::of(painter.clip_bounds()).moved({-at.x, -at.y}); }

    [[nodiscard]] const Look& look(const MapState& map) const {
        return map.tiled_tint && tint != white ? map.art.look_for_tiled_tint() : map.art.look();
    }

    [[nodiscard]] DrawOptions options() const { return {.tint = tint, .opacity = level(opacity), .blend = blend}; }

    /// Rounds down twice, as Tiled does.
    [[nodiscard]] static std::uint8_t level(double share) {
        return static_cast<std::uint8_t>(std::clamp<std::int64_t>(round_down(share * 256), 0, 256) * 255 >> 8);
    }
};

} // namespace blitloom::detail
