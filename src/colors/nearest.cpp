#include "colors/nearest.hpp"

#include "colors/rgb.hpp"

#include <limits>

namespace blitloom::colors {

Transparency::Transparency(const Palette& palette) {
    const std::span<const Color> entries = palette.colors();
    if (const auto found = std::ranges::find(entries, 0, &Color::a); found != entries.end()) {
        has_clear = true;
        first_clear = static_cast<std::uint8_t>(found - entries.begin());
    }
    graded = std::ranges::any_of(entries, [](Color color) { return color.a % 255 != 0; }) ||
             std::ranges::find(entries, 255, &Color::a) == entries.end();
}

std::uint8_t nearest_with_alpha(const Palette& palette, std::uint32_t pixel) {
    const std::span<const std::uint32_t> entries(palette.pixels().data(), palette.colors().size());
    // With the index in the low byte, one minimum finds the distance and breaks ties.
    int best = std::numeric_limits<int>::max() - 255;
    int index = 0;
    for (const std::uint32_t entry : entries) {
        const int alpha = static_cast<int>(entry >> 24U) - static_cast<int>(pixel >> 24U);
        best = std::min(best, (squared_distance(rgb_of(entry), rgb_of(pixel)) + 4 * alpha * alpha) * 256 + index++);
    }
    return static_cast<std::uint8_t>(best);
}

std::uint8_t nearest_entry(const Palette& palette, const Transparency& transparency, Color color) {
    if (!transparency.graded) {
        if (color.a < 128 && transparency.has_clear) {
            return transparency.first_clear;
        }
        // Alpha's weight puts every opaque entry nearer to an opaque colour than a clear one is.
        color.a = 255;
    }
    return nearest_with_alpha(palette, premultiply(color));
}

} // namespace blitloom::colors
