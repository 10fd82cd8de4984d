#include "colors/nearest.hpp"

#include <blitloom/error.hpp>
#include <blitloom/palette_tools.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace blitloom {
namespace {

/// A palette with each entry moved toward `goal(index, color)`.
template <class Goal>
Palette faded(const Palette& palette, double amount, const Goal& goal) {
    if (std::isnan(amount)) {
        throw Error(ErrorCode::invalid_argument, "the amount of a fade is not a number");
    }
    const auto between = [share = std::clamp(amount, 0.0, 1.0)](int from, int to) {
        return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
    };
    std::vector<Color> entries(palette.colors().begin(), palette.colors().end());
    std::uint8_t index = 0;
    for (Color& color : entries) {
        const Color to = goal(index++, color);
        color = {between(color.r, to.r), between(color.g, to.g), between(color.b, to.b), between(color.a, to.a)};
    }
    return Palette(entries);
}

} // namespace

std::uint8_t nearest_index(const Palette& palette, Color color) {
    return colors::nearest_entry(palette, colors::Transparency(palette), color);
}

Remap remap_between(const Palette& from, const Palette& to) {
    const colors::Transparency transparency(to);
    const std::uint8_t black = colors::nearest_entry(to, transparency, Color{});
    Remap remap = identity_remap();
    for (std::uint8_t& index : remap) {
        if (index >= to.size() || from[index] != to[index]) {
            index = index < from.size() ? colors::nearest_entry(to, transparency, from[index]) : black;
        }
    }
    return remap;
}

Image to_indexed(const ConstImageView& image, const Palette& palette, Dither dither) {
    ColorMatcher matcher(palette);
    Image indices(image.size(), palette);
    matcher.to_indexed(image, indices, dither);
    return indices;
}

Palette fade(const Palette& palette, Color toward, double amount) {
    return faded(palette, amount, [&](std::uint8_t, Color own) { return Color{toward.r, toward.g, toward.b, own.a}; });
}

Palette fade(const Palette& palette, const Palette& toward, double amount) {
    return faded(palette, amount,
                 [&](std::uint8_t index, Color own) { return index < toward.size() ? toward[index] : own; });
}

} // namespace blitloom
