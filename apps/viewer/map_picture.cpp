#include "viewer/map_picture.hpp"

#include <blitloom/map_export.hpp>
#include <blitloom/map_overlay.hpp>

#include <cmath>

namespace blitloom::viewer {
namespace {

/// About half a second's work. Past it, the camera picks one pixel of the map for each of the window, which is grainy
/// but takes no longer for a larger map.
constexpr double most_averaged = 1e9;

/// The bounds, and room around them for the tiles and objects that stick out.
Rect with_margin(Rect bounds) {
    constexpr std::int64_t margin = 512;
    const Box box{saturate(bounds.x - margin), saturate(bounds.y - margin), saturate(bounds.right() + margin),
                  saturate(bounds.bottom() + margin)};
    return box.rect();
}

/// Scales the map as `render` does, so that each pixel is the average of all that it covers.
void draw_averaged(Painter& painter, const Map& map, Rect bounds, const View& view, bool parallax) {
    const Rect source = with_margin(bounds);
    const Vec2 corner = view.to_window({1.0 * source.x, 1.0 * source.y});
    const Rect region{saturate(-std::llround(corner.x)), saturate(-std::llround(corner.y)), painter.target().width(),
                      painter.target().height()};
    const ExportOptions options{.shapes = false,
                                .bounds = source,
                                .scale = {view.zoom, view.zoom},
                                .region = region,
                                .time = map.time(),
                                .parallax = parallax};
    painter.draw(render_map(map, options), {0, 0});
}

} // namespace

double pixels_in_view(Rect bounds, double zoom, Size window) {
    const Size all = with_margin(bounds).size();
    return std::min<double>(window.width / zoom, all.width) * std::min<double>(window.height / zoom, all.height);
}

void draw_map(Painter& painter, const Map& map, Rect bounds, const View& view, const MapSwitches& switches) {
    if (map.background) {
        painter.fill(painter.target().rect(), *map.background);
    }
    Camera camera{.parallax = switches.parallax, .zoom = view.zoom};
    const Offset corner = view.pixel_at({0, 0});
    camera.x = corner.x;
    camera.y = corner.y;
    camera.anchor = view.to_window({static_cast<double>(corner.x), static_cast<double>(corner.y)});
    if (view.zoom < 1 && pixels_in_view(bounds, view.zoom, painter.target().size()) <= most_averaged) {
        draw_averaged(painter, map, bounds, view, switches.parallax);
    } else {
        painter.draw(map, camera);
    }
    if (switches.shapes || switches.labels) {
        draw_overlay(painter, map, camera, {.labels = switches.labels});
    }
}

} // namespace blitloom::viewer
