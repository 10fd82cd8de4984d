#pragma once

#include <blitloom/api.h>
#include <blitloom/geometry.hpp>

#include <optional>

namespace blitloom {

/// An affine transform: the point (x, y) goes to (xx * x + xy * y + dx, yx * x + yy * y + dy).
struct BLITLOOM_API Transform {
    double xx = 1;
    double yx = 0;
    double xy = 0;
    double yy = 1;
    double dx = 0;
    double dy = 0;

    [[nodiscard]] static constexpr Transform translation(double x, double y) { return {1, 0, 0, 1, x, y}; }
    [[nodiscard]] static constexpr Transform scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
    /// Each row moves right by `x` times its y, and each column down by `y` times its x.
    [[nodiscard]] static constexpr Transform shear(double x, double y) { return {1, y, x, 1, 0, 0}; }
    /// Clockwise about (0, 0). Multiples of 90 degrees are exact.
    [[nodiscard]] static Transform rotation(double degrees);

    [[nodiscard]] Vec2 operator()(Vec2 point) const;
    /// This transform, and after it `next`.
    [[nodiscard]] Transform then(const Transform& next) const;
    /// The same change, with `centre` in the part of (0, 0): `Transform::scaling(2, 2).about({8, 8})`.
    [[nodiscard]] Transform about(Vec2 centre) const;
    /// Nothing for a transform that flattens the plane, or whose inverse is not finite.
    [[nodiscard]] std::optional<Transform> inverse() const;
    [[nodiscard]] bool finite() const;

    friend constexpr bool operator==(const Transform&, const Transform&) = default;
};

} // namespace blitloom
