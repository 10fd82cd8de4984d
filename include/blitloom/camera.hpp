#pragma once

#include <blitloom/geometry.hpp>

#include <cstdint>
#include <optional>

namespace blitloom {

/// Which part of a map is seen, and where on the target: `canvas.draw(map, {x, y})`.
struct Camera {
    /// The map pixel in the top-left corner of the view. It may lie anywhere, between tiles or far off the map.
    std::int64_t x = 0;
    std::int64_t y = 0;
    /// The part of the target that shows the map, for a split screen. Nothing is drawn outside it. The default is the
    /// whole target, whatever the painter's clip.
    std::optional<Rect> view{};
    /// Whether parallax factors apply. They make the picture depend on the centre of the view, so turn them off to
    /// draw one large picture in pieces.
    bool parallax = true;
};

} // namespace blitloom
