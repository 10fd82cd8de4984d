#include "art.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace blitloom::bench {
namespace {

constexpr std::uint32_t row_colors[2 * ground_kinds] = {0x2850a0, 0x4080c0, 0xc0b070, 0x50a040, 0x307030, 0x808088,
                                                        0x20602c, 0x905830, 0xb04040, 0x9898a8, 0xc0a030, 0x7048a0};

/// Both coordinates are distances from the centre of the tile, up to 1.
bool is_ground(Outline outline, double x, double y) {
    return outline == Outline::square || (outline == Outline::diamond ? x + y <= 1.04 : x / 2 + y <= 1.04);
}

void paint_tile(const ImageView& tile, int row, Outline ground, bool shaded, std::mt19937& random) {
    const auto between = [&](int least, int most) { return std::uniform_int_distribution(least, most)(random); };
    const int shade[] = {between(-12, 12), between(-12, 12), between(-12, 12)};
    const double radius = between(50, 100) / 100.0;
    const Color base = Color::rgb(row_colors[row]);
    int tone = 0;
    for (std::int32_t y = 0; y < tile.height(); ++y) {
        for (std::int32_t x = 0; x < tile.width(); ++x) {
            const double across = std::abs((2.0 * x + 1) / tile.width() - 1);
            const double down = std::abs((2.0 * y + 1) / tile.height() - 1);
            tone = between(0, 3) == 0 ? between(-3, 2) : between(0, 1) * tone;
            const auto level = [&](int value, int channel) {
                return static_cast<std::uint8_t>(std::clamp(value + 10 * tone + (shaded ? shade[channel] : 0), 0, 255));
            };
            if (row < ground_kinds ? is_ground(ground, across, down) : std::hypot(across, down) < radius) {
                tile.set_pixel({x, y}, premultiply({level(base.r, 0), level(base.g, 1), level(base.b, 2)}));
            }
        }
    }
}

} // namespace

Image make_sheet(Size tile, Outline ground, bool shaded, unsigned seed) {
    std::mt19937 random(seed);
    Image sheet({sheet_columns * tile.width, 2 * ground_kinds * tile.height}, Format::argb8888);
    for (int row = 0; row < 2 * ground_kinds; ++row) {
        for (int column = 0; column < sheet_columns; ++column) {
            paint_tile(sheet.view({column * tile.width, row * tile.height, tile.width, tile.height}), row, ground,
                       shaded, random);
        }
    }
    return sheet;
}

} // namespace blitloom::bench
