#include <blitloom/qbasic/palettes.hpp>

#include <blitloom/palette_tools.hpp>

#include <algorithm>

namespace blitloom::qbasic {
namespace {

Color dac_color(int red, int green, int blue) {
    return {widen(static_cast<std::uint8_t>(red)), widen(static_cast<std::uint8_t>(green)),
            widen(static_cast<std::uint8_t>(blue))};
}

/// One of the 16 colours that every mode starts from.
Color cga_color(int index) {
    constexpr int brown = 6;
    const auto level = [&](int bit) { return (index >> bit & 1) * 42 + (index >> 3) * 21; };
    return dac_color(level(2), index == brown ? 21 : level(1), level(0));
}

/// One of the EGA's 64: bits 2 to 0 add two thirds to red, green and blue, and bits 5 to 3 one third.
Color ega_color(int number) {
    const auto level = [&](int bit) { return (number >> bit & 1) * 42 + (number >> (bit + 3) & 1) * 21; };
    return dac_color(level(2), level(1), level(0));
}

Palette cga_colors(std::initializer_list<int> indices) {
    Palette palette;
    for (const int index : indices) {
        palette.set(static_cast<std::uint8_t>(palette.size()), cga_color(index));
    }
    return palette;
}

Palette vga_colors(Palette palette) {
    const auto add = [&](Color color) { palette.set(static_cast<std::uint8_t>(palette.size()), color); };
    for (const int grey : {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63}) {
        add(dac_color(grey, grey, grey));
    }
    // Rings of 24 hues, from blue through red and green: three brightnesses by three saturations.
    constexpr int hues = 24;
    constexpr int rings[9][5] = {{0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
                                 {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
                                 {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}};
    for (const auto& ring : rings) {
        const auto level = [&](int hue) { return ring[std::clamp(std::min(hue % hues, 16 - hue % hues), 0, 4)]; };
        for (int hue = 0; hue < hues; ++hue) {
            add(dac_color(level(hue), level(hue + 16), level(hue + 8)));
        }
    }
    palette.set(Palette::capacity - 1, Color{});
    return palette;
}

/// What PALETTE chooses from, by number, in a mode that takes no red, green and blue.
const Palette& numbered_colors(Mode mode) {
    static const Palette none;
    // Off, on and bright are 0, 4 and 8, and the rest blink between two of those.
    static const Palette monochrome = cga_colors({0, 8, 8, 8, 7, 8, 8, 8, 15});
    static const Palette ega = [] {
        Palette palette;
        for (std::uint8_t number = 0; number < 64; ++number) {
            palette.set(number, ega_color(number));
        }
        return palette;
    }();
    switch (mode) {
    case Mode::screen3:
    case Mode::screen4:
        return none;
    case Mode::screen9:
        return ega;
    case Mode::screen10:
        return monochrome;
    default:
        return default_palette(Mode::screen7);
    }
}

} // namespace

std::optional<Color> display_color(Mode mode, std::int32_t number) {
    if (has_rgb_palette(mode)) {
        return (number & ~0x3f3f3f) == 0 ? std::optional(dac_color(number & 63, number >> 8 & 63, number >> 16))
                                         : std::nullopt;
    }
    const Palette& colors = numbered_colors(mode);
    return number >= 0 && number < colors.size() ? std::optional(colors[static_cast<std::uint8_t>(number)])
                                                 : std::nullopt;
}

std::optional<std::int32_t> color_number(Mode mode, Color color) {
    if (has_rgb_palette(mode)) {
        return narrow(color.r) | narrow(color.g) << 8 | narrow(color.b) << 16;
    }
    const Palette& colors = numbered_colors(mode);
    return colors.size() > 0 ? std::optional<std::int32_t>(nearest_index(colors, color)) : std::nullopt;
}

const Palette& default_palette(Mode mode) {
    static const Palette two = cga_colors({0, 15});
    static const Palette four = cga_colors({0, 11, 13, 15});
    static const Palette tandy_four = cga_colors({0, 3, 5, 15});
    // SCREEN 10 shows off, on, blinking and bright. Dark grey stands for blinking.
    static const Palette monochrome = cga_colors({0, 7, 8, 15});
    static const Palette sixteen = cga_colors({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
    static const Palette full = vga_colors(sixteen);
    switch (info(mode).colors()) {
    case 2:
        return two;
    case 4:
        return mode == Mode::screen10 ? monochrome : mode == Mode::tandy4 ? tandy_four : four;
    case 16:
        return sixteen;
    default:
        return full;
    }
}

} // namespace blitloom::qbasic
