#pragma once

// Whether one pixel belongs to a shape, straight from the manual. Distances are doubled, to be whole.

#include <blitloom/shapes.hpp>

#include <cmath>
#include <numbers>
#include <span>

namespace blitloom::test::reference {

__extension__ using Big = __int128;
__extension__ using Unsigned = unsigned __int128;

inline Big magnitude(Big value) {
    return value < 0 ? -value : value;
}
inline Unsigned squared(Big value) {
    return static_cast<Unsigned>(magnitude(value)) * static_cast<Unsigned>(magnitude(value));
}

inline bool on_thin_line(Point p, Point a, Point b) {
    if (magnitude(Big{b.y} - a.y) > magnitude(Big{b.x} - a.x)) {
        return on_thin_line({p.y, p.x}, {a.y, a.x}, {b.y, b.x});
    }
    if (a.x >= b.x) {
        return a == b ? p == a : on_thin_line(p, b, a);
    }
    const Big dx = Big{b.x} - a.x;
    const Big line_below_pixel = 2 * ((Big{b.y} - a.y) * (Big{p.x} - a.x) - (Big{p.y} - a.y) * dx);
    return p.x >= a.x && p.x <= b.x && line_below_pixel > -dx && line_below_pixel <= dx;
}

inline bool on_line(Point p, Point a, Point b, const Stroke& stroke) {
    if (stroke.width <= 1) {
        return stroke.width == 1 && on_thin_line(p, a, b) && (stroke.last_pixel || p != b);
    }
    const Big x = 2 * (Big{p.x} - a.x) + 1 - stroke.width % 2;
    const Big y = 2 * (Big{p.y} - a.y) + 1 - stroke.width % 2;
    const Big dx = Big{b.x} - a.x;
    const Big dy = Big{b.y} - a.y;
    const Unsigned reach = squared(stroke.width);
    if (squared(x) + squared(y) <= reach || squared(x - 2 * dx) + squared(y - 2 * dy) <= reach) {
        return true;
    }
    const Big along = x * dx + y * dy;
    const Big across = x * dy - y * dx;
    return along > 0 && along < 2 * (dx * dx + dy * dy) && magnitude(across) >> 64U == 0 &&
           squared(across) <= reach * (squared(dx) + squared(dy));
}

inline bool in_polygon(Point p, std::span<const Point> corners, FillRule rule) {
    int winding = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        const Big right_of_edge = (Big{p.x} - a.x) * (Big{b.y} - a.y) - (Big{p.y} - a.y) * (Big{b.x} - a.x);
        winding += a.y <= p.y && p.y < b.y && right_of_edge >= 0 ? 1 : 0;
        winding -= b.y <= p.y && p.y < a.y && right_of_edge <= 0 ? 1 : 0;
    }
    return rule == FillRule::even_odd ? winding % 2 != 0 : winding != 0;
}

/// A rectangle whose corners are the quarters of an ellipse.
struct Rounded {
    [[nodiscard]] bool contains(Big px, Big py) const {
        const Big from_side = std::min(px - x, x + width - 1 - px);
        const Big from_end = std::min(py - y, y + height - 1 - py);
        const Big u = corner_width - 1 - 2 * from_side;
        const Big v = corner_height - 1 - 2 * from_end;
        return from_side >= 0 && from_end >= 0 &&
               (u <= 1 || v <= 1 ||
                squared(u * corner_height) <= squared(corner_width) * (squared(corner_height) - squared(v)));
    }

    [[nodiscard]] bool on_outline(Point p, Big n) const {
        const Rounded inner{x + n, y + n, width - 2 * n, height - 2 * n, corner_width - 2 * n, corner_height - 2 * n};
        const bool beside_outside =
            !contains(p.x - 1, p.y) || !contains(p.x + 1, p.y) || !contains(p.x, p.y - 1) || !contains(p.x, p.y + 1);
        return n > 0 && contains(p.x, p.y) && (beside_outside || (n > 1 && !inner.contains(p.x, p.y)));
    }

    Big x, y, width, height, corner_width, corner_height;
};

/// For small ellipses and whole degrees.
inline bool in_sector(Point p, Rect bounds, Angles angles) {
    const double x = p.x + 0.5 - (bounds.x + bounds.width / 2.0) + 1e-6;
    const double y = p.y + 0.5 - (bounds.y + bounds.height / 2.0) + 1e-9;
    const double first = std::min(angles.start, angles.start + angles.sweep);
    return std::fmod(std::atan2(y, x) * 180 / std::numbers::pi - first + 1440, 360) < std::abs(angles.sweep);
}

} // namespace blitloom::test::reference
