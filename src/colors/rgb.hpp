#pragma once

#include <blitloom/canvas.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace blitloom::colors {

/// A point in the colour cube, or a difference between two.
using Rgb = std::array<int, 3>;

[[nodiscard]] constexpr Rgb rgb_of(Color color) {
    return {color.r, color.g, color.b};
}

/// Of the low 24 bits.
[[nodiscard]] constexpr Rgb rgb_of(std::uint32_t pixel) {
    return rgb_of(Color::rgb(pixel));
}

[[nodiscard]] constexpr int squared_distance(const Rgb& a, const Rgb& b) {
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]);
}

/// Calls `visit(y, pixels)` with each row as argb8888, converting a few rows at a time where it must.
template <class Visit>
void for_each_argb_row(const ConstImageView& image, const Visit& visit) {
    if (image.empty()) {
        return;
    }
    const auto width = static_cast<std::size_t>(image.width());
    if (image.format() == Format::argb8888) {
        for (std::int32_t y = 0; y < image.height(); ++y) {
            visit(y, std::span(image.row<std::uint32_t>(y), width));
        }
        return;
    }
    const std::int32_t rows = std::clamp(8192 / image.width(), 1, image.height());
    Image strip({image.width(), rows}, Format::argb8888);
    Canvas canvas(strip);
    for (std::int32_t y = 0; y < image.height(); ++y) {
        if (y % rows == 0) {
            canvas.draw(image, {0, -y}, {.blend = Blend::copy});
        }
        visit(y, std::span<const std::uint32_t>(strip.view().row<std::uint32_t>(y % rows), width));
    }
}

} // namespace blitloom::colors
