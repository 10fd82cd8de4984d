#include <blitloom/qbasic/palettes.hpp>

#include <algorithm>

namespace blitloom::qbasic {
namespace {

Color dac_color(int red, int green, int blue) {
    return {widen(static_cast<std::uint8_t>(red)), widen(static_cast<std::uint8_t>(green)),
            widen(static_cast<std::uint8_t>(blue))};
}

Color ega_color(int index) {
    constexpr int brown = 6;
    const auto level = [&](int bit) { return (index >> bit & 1) * 42 + (index >> 3) * 21; };
    return dac_color(level(2), index == brown ? 21 : level(1), level(0));
}

Palette ega_colors(std::initializer_list<int> indices) {
    Palette palette;
    for (const int index : indices) {
        palette.set(static_cast<std::uint8_t>(palette.size()), ega_color(index));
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

} // namespace

const Palette& default_palette(Mode mode) {
    static const Palette two = ega_colors({0, 15});
    static const Palette four = ega_colors({0, 3, 5, 7});
    // SCREEN 10 shows off, on, blinking and bright. Dark grey stands for blinking.
    static const Palette monochrome = ega_colors({0, 7, 8, 15});
    static const Palette sixteen = ega_colors({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
    static const Palette full = vga_colors(sixteen);
    switch (info(mode).colors()) {
    case 2:
        return two;
    case 4:
        return mode == Mode::screen10 ? monochrome : four;
    case 16:
        return sixteen;
    default:
        return full;
    }
}

} // namespace blitloom::qbasic
