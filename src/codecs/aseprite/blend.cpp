// The modes are those of the W3C's "Compositing and Blending", and three more. Where Aseprite rounds or mixes in a way
// of its own, so does this, since an artist expects the pixels that the editor shows.

#include "codecs/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace blitloom::io::aseprite {
namespace {

/// value * share / 255 by shifts, which fixes how a negative value rounds.
int share_of(int value, int share) {
    const int product = value * share + 128;
    return (product + (product >> 8)) >> 8;
}

/// 255 * part / whole, up to 255.
int ratio(int part, int whole) {
    return part == 0 ? 0 : part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

int screen(int below, int above) {
    return below + above - share_of(below, above);
}

int hard_light(int below, int above) {
    return above < 128 ? share_of(below, 2 * above) : screen(below, 2 * above - 255);
}

int soft_light(int below, int above) {
    const double base = below / 255.0;
    const double strength = 2 * (above / 255.0) - 1;
    const double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : std::sqrt(base);
    return static_cast<int>(std::lround(255 * (base + strength * (strength > 0 ? lifted - base : base * (1 - base)))));
}

int mix_channel(BlendMode mode, int below, int above) {
    switch (mode) {
    case BlendMode::multiply:
        return share_of(below, above);
    case BlendMode::screen:
        return screen(below, above);
    case BlendMode::overlay:
        return hard_light(above, below); // NOLINT(readability-suspicious-call-argument)
    case BlendMode::darken:
        return std::min(below, above);
    case BlendMode::lighten:
        return std::max(below, above);
    case BlendMode::color_dodge:
        return ratio(below, 255 - above);
    case BlendMode::color_burn:
        return 255 - ratio(255 - below, above);
    case BlendMode::hard_light:
        return hard_light(below, above);
    case BlendMode::soft_light:
        return soft_light(below, above);
    case BlendMode::difference:
        return std::abs(below - above);
    case BlendMode::exclusion:
        return below + above - 2 * share_of(below, above);
    case BlendMode::addition:
        return std::min(below + above, 255);
    case BlendMode::subtract:
        return std::max(below - above, 0);
    case BlendMode::divide:
        return ratio(below, above);
    default:
        return above;
    }
}

/// Red, green and blue from 0 to 1, for the modes that mix hue, saturation and luminosity.
struct Shade {
    std::array<double, 3> levels;

    explicit Shade(Color color) : levels{color.r / 255.0, color.g / 255.0, color.b / 255.0} {}

    [[nodiscard]] double darkest() const { return std::ranges::min(levels); }
    [[nodiscard]] double brightest() const { return std::ranges::max(levels); }
    [[nodiscard]] double saturation() const { return brightest() - darkest(); }
    [[nodiscard]] double luminosity() const { return 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2]; }

    /// Stretches the levels away from `from` by times / over, and puts that point at `to`.
    void rescale(double from, double to, double times, double over) {
        for (double& level : levels) {
            level = over > 0 ? to + (level - from) * times / over : to;
        }
    }

    void set_saturation(double wanted) { rescale(darkest(), 0, wanted, saturation()); }

    void set_luminosity(double wanted) {
        const double change = wanted - luminosity();
        for (double& level : levels) {
            level += change;
        }
        // What has left the colour cube is drawn back toward the grey of the same luminosity.
        const double grey = luminosity();
        const double low = darkest();
        const double high = brightest();
        if (low < 0) {
            rescale(grey, grey, grey, grey - low);
        }
        if (high > 1) {
            rescale(grey, grey, 1 - grey, high - grey);
        }
    }

    [[nodiscard]] std::uint8_t byte(std::size_t channel) const {
        return static_cast<std::uint8_t>(std::clamp(255 * levels[channel], 0.0, 255.0));
    }
};

template <class Channel>
Color each_channel(Color below, Color above, int alpha, const Channel& channel) {
    return {static_cast<std::uint8_t>(channel(below.r, above.r)), static_cast<std::uint8_t>(channel(below.g, above.g)),
            static_cast<std::uint8_t>(channel(below.b, above.b)), static_cast<std::uint8_t>(alpha)};
}

/// The mode's colour, with the alpha of `above`.
Color mix(BlendMode mode, Color below, Color above) {
    if (mode < BlendMode::hue || mode > BlendMode::luminosity) {
        return each_channel(below, above, above.a, [mode](int b, int a) { return mix_channel(mode, b, a); });
    }
    const auto giver = [&](bool from_above) { return Shade(from_above ? above : below); };
    Shade shade = giver(mode == BlendMode::hue || mode == BlendMode::color);
    if (mode == BlendMode::hue || mode == BlendMode::saturation) {
        shade.set_saturation(giver(mode == BlendMode::saturation).saturation());
    }
    shade.set_luminosity(giver(mode == BlendMode::luminosity).luminosity());
    return {shade.byte(0), shade.byte(1), shade.byte(2), above.a};
}

/// Neither is clear.
Color over(Color below, Color above) {
    if (above.a == 255) {
        return above;
    }
    const int alpha = screen(below.a, above.a);
    return each_channel(below, above, alpha, [&](int b, int a) { return b + (a - b) * above.a / alpha; });
}

/// Both have the same alpha.
Color toward(Color from, Color to, int share) {
    return each_channel(from, to, from.a, [share](int f, int t) { return f + share_of(t - f, share); });
}

} // namespace

void blend_row(std::span<Color> backdrop, std::span<const Color> source, BlendMode mode, std::uint8_t opacity) {
    for (std::size_t x = 0; x < source.size(); ++x) {
        Color& below = backdrop[x];
        Color above = source[x];
        above.a = multiply(above.a, opacity);
        if (above.a == 0) {
            continue;
        }
        if (below.a == 0) {
            below = above;
        } else if (mode == BlendMode::normal) {
            below = over(below, above);
        } else {
            // The mode counts as far as there is something below, and then again as far as both are there.
            const Color blended = over(below, mix(mode, below, above));
            below = toward(toward(over(below, above), blended, below.a), blended, multiply(below.a, above.a));
        }
    }
}

} // namespace blitloom::io::aseprite
