#pragma once

#include "shapes/exact.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::detail {

/// The pixels whose centres lie in an ellipse, and all those of its middle rows and columns.
class Oval {
public:
    /// Each is below 2^32. With no size, it is a square corner.
    Oval(std::int64_t width, std::int64_t height) : width_(width), height_(height) {}

    [[nodiscard]] std::int64_t width() const { return width_; }
    [[nodiscard]] std::int64_t height() const { return height_; }

    /// How many pixels a row lacks at each end. `depth` counts rows from the top or the bottom, and past the middle the
    /// answer stays 0.
    [[nodiscard]] std::int64_t inset(std::int64_t depth) const {
        // Distances from the centre are doubled, to be whole.
        const std::int64_t rise = height_ - 1 - 2 * depth;
        if (rise <= 1 || width_ <= 2) {
            return 0;
        }
        const std::int64_t reach = std::max(width_, height_) <= exact_in_floats ? small_reach(rise) : large_reach(rise);
        return (width_ - std::max<std::int64_t>(reach, 1)) >> 1;
    }

private:
    /// Up to this size, the rounding of a square root and a division cannot carry them over a whole number.
    static constexpr std::int64_t exact_in_floats = 2048;

    /// The largest r with (r * height)^2 <= width^2 * (height^2 - rise^2).
    [[nodiscard]] std::int64_t small_reach(std::int64_t rise) const {
        if (width_ == height_) {
            return static_cast<std::int32_t>(std::sqrt(static_cast<float>(width_ * width_ - rise * rise)));
        }
        const auto square = static_cast<double>(width_ * width_ * (height_ * height_ - rise * rise));
        return static_cast<std::int64_t>(std::sqrt(square) / static_cast<double>(height_));
    }

    [[nodiscard, gnu::noinline]] std::int64_t large_reach(std::int64_t rise) const {
        const auto width = static_cast<std::uint64_t>(width_);
        const auto height = static_cast<std::uint64_t>(height_);
        const auto room = static_cast<std::uint64_t>(height_ - rise) * static_cast<std::uint64_t>(height_ + rise);
        const Wide most = Wide::product(width * width, room);
        const double estimate =
            std::sqrt(static_cast<double>(room)) * static_cast<double>(width) / static_cast<double>(height);
        return static_cast<std::int64_t>(
            largest_where(estimate, [&](std::uint64_t reach) { return Wide::square(reach * height) <= most; }));
    }

    std::int64_t width_;
    std::int64_t height_;
};

} // namespace blitloom::detail
