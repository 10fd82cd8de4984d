#pragma once

// Arithmetic on the plane of a map, which is far larger than that of an image.

#include <blitloom/geometry.hpp>

#include "geometry/divide.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace blitloom::detail {

/// Nothing of a map lies further out than this, and its product with a cell's side fits in 64 bits.
inline constexpr std::int64_t max_coordinate = std::int64_t{1} << 45;

[[nodiscard]] constexpr std::int64_t divide_up(std::int64_t value, std::int64_t divisor) {
    return value / divisor + (value % divisor > 0 ? 1 : 0);
}

/// From 0 up to the period, for a negative value too.
[[nodiscard]] constexpr std::int64_t wrapped(std::int64_t value, std::int64_t period) {
    return value % period + (value % period < 0 ? period : 0);
}

/// The whole number at or below, held to a range in which a few may be added. NaN gives 0.
[[nodiscard]] inline std::int64_t round_down(double value) {
    constexpr double limit = 0x1p60;
    if (std::isnan(value)) {
        return 0;
    }
    const double held = std::clamp(value, -limit, limit);
    const auto whole = static_cast<std::int64_t>(held);
    return whole - (static_cast<double>(whole) > held ? 1 : 0);
}

[[nodiscard]] inline std::int64_t round_up(double value) {
    return -round_down(-value);
}

/// The nearest pixel, halves upward.
[[nodiscard]] inline std::int64_t round_nearest(double value) {
    return round_down(value + 0.5);
}

[[nodiscard]] constexpr Vec2 to_vec2(Offset offset) {
    return {static_cast<double>(offset.x), static_cast<double>(offset.y)};
}

/// A Box with 64-bit edges, for pixels or cells. `right` and `bottom` are excluded.
struct Box64 {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;

    [[nodiscard]] static constexpr Box64 of(Rect rect) { return {rect.x, rect.y, rect.right(), rect.bottom()}; }

    [[nodiscard]] constexpr std::int64_t width() const { return right - left; }
    [[nodiscard]] constexpr std::int64_t height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return left >= right || top >= bottom; }
    [[nodiscard]] constexpr Rect rect() const {
        return {saturate(left), saturate(top), saturate(width()), saturate(height())};
    }

    [[nodiscard]] constexpr bool contains(Offset point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }

    [[nodiscard]] constexpr Box64 moved(Offset by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }

    [[nodiscard]] constexpr Box64 grown(std::int64_t by) const {
        return {left - by, top - by, right + by, bottom + by};
    }

    friend constexpr bool operator==(const Box64&, const Box64&) = default;

    friend constexpr Box64 operator&(const Box64& a, const Box64& b) {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }

    /// The smallest area around both.
    friend constexpr Box64 operator|(const Box64& a, const Box64& b) {
        if (a.empty() || b.empty()) {
            return a.empty() ? b : a;
        }
        return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
                std::max(a.bottom, b.bottom)};
    }
};

/// The squares of side 2^shift that an area touches.
[[nodiscard]] constexpr Box64 squares_of(const Box64& area, int shift) {
    return {area.left >> shift, area.top >> shift, ((area.right - 1) >> shift) + 1, ((area.bottom - 1) >> shift) + 1};
}

/// The same for cells of any size.
[[nodiscard]] constexpr Box64 cells_of(const Box64& area, Size cell) {
    return {divide_down(area.left, cell.width), divide_down(area.top, cell.height), divide_up(area.right, cell.width),
            divide_up(area.bottom, cell.height)};
}

/// The points at which something that fills `extent` from that point touches `area`.
[[nodiscard]] constexpr Box64 points_touching(const Box64& area, const Box64& extent) {
    return {area.left - extent.right + 1, area.top - extent.bottom + 1, area.right - extent.left,
            area.bottom - extent.top};
}

inline constexpr Box64 whole_plane{-4 * max_coordinate, -4 * max_coordinate, 4 * max_coordinate, 4 * max_coordinate};

struct OffsetHash {
    std::size_t operator()(Offset place) const noexcept {
        const std::uint64_t row = static_cast<std::uint64_t>(place.y) * 0x9e3779b97f4a7c15U;
        const std::uint64_t mixed = (row ^ row >> 29U ^ static_cast<std::uint64_t>(place.x)) * 0xbf58476d1ce4e5b9U;
        return static_cast<std::size_t>(mixed ^ mixed >> 32U);
    }
};

} // namespace blitloom::detail
