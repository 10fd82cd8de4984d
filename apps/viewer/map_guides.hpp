#pragma once

#include "viewer/scene.hpp"

#include <blitloom/map.hpp>

namespace blitloom::viewer {

/// The grid of a map, or of each map of a world, and what lies under the pointer. It borrows the map.
class MapGuides {
public:
    explicit MapGuides(const Map& map);

    /// Cells that are too small to tell apart are left out, and the borders of the maps remain.
    void draw_grid(Painter& painter, const View& view) const;
    void mark_cell(Painter& painter, const View& view, Point pointer) const;
    /// The pixel and the cell, then the tile of each layer that is shown. `centre` is that of the camera, if parallax
    /// is on.
    [[nodiscard]] std::vector<Finding> inspect(Offset pixel, std::optional<Vec2> centre) const;

    /// One map, and where its pixel (0, 0) lies in the scene.
    struct Placed {
        const Map* map = nullptr;
        /// Null unless it is part of a world.
        const MapLayer* holder = nullptr;
        Offset at{};
        /// In the scene.
        Rect bounds{};
    };

private:
    /// The frontmost map there. A map on its own reaches everywhere.
    [[nodiscard]] const Placed* map_at(Offset pixel) const;

    std::vector<Placed> maps_;
};

} // namespace blitloom::viewer
