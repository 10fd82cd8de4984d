#pragma once

#include "viewer/viewport.hpp"

#include <blitloom/map.hpp>

namespace blitloom::viewer {

/// The user's switches that change a map's picture.
struct MapSwitches {
    bool parallax = true;
    bool shapes = false;
    bool labels = false;
};

/// The most pixels of a map that a window shows at a zoom.
[[nodiscard]] double pixels_in_view(Rect bounds, double zoom, Size window);

/// Draws a map with its background over all of a painter's target. `bounds` is Map::bounds().
void draw_map(Painter& painter, const Map& map, Rect bounds, const View& view, const MapSwitches& switches);

} // namespace blitloom::viewer
