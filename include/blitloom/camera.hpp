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

    /// Where the map's pixel (0, 0) lies on the target. A position past 2^62 counts as that.
    [[nodiscard]] constexpr Offset origin() const {
        constexpr std::int64_t limit = std::int64_t{1} << 62;
        const Point corner = view.value_or(Rect{}).position();
        return {corner.x - std::clamp(x, -limit, limit), corner.y - std::clamp(y, -limit, limit)};
    }

    /// Where a pixel of the map lies on the target: `canvas.draw(hero, camera.to_target(position))`.
    [[nodiscard]] constexpr Point to_target(Point pixel) const {
        return {saturate(origin().x + pixel.x), saturate(origin().y + pixel.y)};
    }
};

} // namespace blitloom
