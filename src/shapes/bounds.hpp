#pragma once

#include "geometry/clip.hpp"

#include <span>

namespace blitloom::detail {

/// The visible part of the pixels around some points, of which there is at least one: from `before` to the left of and
/// above any, up to `after` to the right and below.
[[nodiscard]] inline Area clip_around(std::span<const Point> points, std::int64_t before, std::int64_t after,
                                      const Box& bounds) {
    Point least = points.front();
    Point most = least;
    for (const Point point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return clip({least.x - before, least.y - before}, {most.x + after, most.y + after}, bounds);
}

} // namespace blitloom::detail
