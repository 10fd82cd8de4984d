#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace blitloom {

/// x grows to the right and y grows downward.
struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

/// A position that may lie far outside the int32 plane, such as the corner of a scrolled map.
struct Offset {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend constexpr bool operator==(Offset, Offset) = default;
};

/// A position, distance or factor that need not be whole. As a position, (0, 0) is the top-left corner of the first
/// pixel, and (0.5, 0.5) its centre.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
};

struct Size {
    std::int32_t width = 0;
    std::int32_t height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }

    friend constexpr bool operator==(Size, Size) = default;
};

/// The nearest int32.
[[nodiscard]] constexpr std::int32_t saturate(std::int64_t value) {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, Limits::min(), Limits::max()));
}

/// A corner and a size. Every value is allowed: a width or height of zero or less is empty, and the far edges may
/// lie past the end of int32.
struct Rect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;

    [[nodiscard]] constexpr Point position() const { return {x, y}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return size().empty(); }
    /// The first column to the right of the rectangle.
    [[nodiscard]] constexpr std::int64_t right() const { return std::int64_t{x} + width; }
    /// The first row below the rectangle.
    [[nodiscard]] constexpr std::int64_t bottom() const { return std::int64_t{y} + height; }

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Whether the edges of `inner` lie on or within ours. A negative size is inside nothing.
    [[nodiscard]] constexpr bool encloses(Rect inner) const {
        return inner.width >= 0 && inner.height >= 0 && inner.x >= x && inner.y >= y && inner.right() <= right() &&
               inner.bottom() <= bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The pixels in both rectangles, or Rect{} when there are none.
[[nodiscard]] constexpr Rect intersect(Rect a, Rect b) {
    const std::int32_t x = std::max(a.x, b.x);
    const std::int32_t y = std::max(a.y, b.y);
    const Rect both{x, y, saturate(std::min(a.right(), b.right()) - x), saturate(std::min(a.bottom(), b.bottom()) - y)};
    return both.empty() ? Rect{} : both;
}

[[nodiscard]] constexpr bool intersects(Rect a, Rect b) {
    return !intersect(a, b).empty();
}

/// A rectangle given by its edges, of which `right` and `bottom` are excluded. Regions are made of these, because a
/// union of Rects can be wider than any Rect.
struct Box {
    std::int32_t left = 0;
    std::int32_t top = 0;
    std::int32_t right = 0;
    std::int32_t bottom = 0;

    /// Cuts off what lies past the end of int32, where no image has pixels.
    [[nodiscard]] static constexpr Box of(Rect rect) {
        return {rect.x, rect.y, saturate(rect.right()), saturate(rect.bottom())};
    }

    /// Exact, unless the box is more than 2^31 - 1 across.
    [[nodiscard]] constexpr Rect rect() const {
        return {left, top, saturate(std::int64_t{right} - left), saturate(std::int64_t{bottom} - top)};
    }

    [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }

    friend constexpr bool operator==(Box, Box) = default;
};

} // namespace blitloom
