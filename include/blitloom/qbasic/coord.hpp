#pragma once

#include <blitloom/geometry.hpp>

#include <type_traits>

namespace blitloom::qbasic {

/// The (x, y) of a graphics statement: `{10, 20}`, `{0.5, 1.25}`, a Point or `step(3, 0)`. It is in pixels from the
/// corner of the viewport, or in the units of the WINDOW. A fraction is rounded as CINT does, a half to the even side.
struct Coord {
    constexpr Coord() = default;
    constexpr Coord(Point at) : x(at.x), y(at.y), pixel(at) {}
    template <class X, class Y>
    requires std::is_arithmetic_v<X> && std::is_arithmetic_v<Y>
    constexpr Coord(X across, Y down) : x(static_cast<double>(across)), y(static_cast<double>(down)) {
        is_pixel = std::is_integral_v<X> && std::is_integral_v<Y> && x >= INT32_MIN && x <= INT32_MAX &&
                   y >= INT32_MIN && y <= INT32_MAX;
        pixel = is_pixel ? Point{static_cast<std::int32_t>(across), static_cast<std::int32_t>(down)} : Point{};
    }

    double x = 0;
    double y = 0;
    /// The same, where `is_pixel` says that they are whole and not relative. That saves rounding them.
    Point pixel{};
    bool is_pixel = true;
    /// Whether they count from the last point that was drawn.
    bool relative = false;
};

/// STEP (dx, dy).
[[nodiscard]] constexpr Coord step(double dx, double dy) {
    Coord coord(dx, dy);
    coord.relative = true;
    return coord;
}

} // namespace blitloom::qbasic
