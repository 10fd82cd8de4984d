#include "sheets/aseprite_bytes.hpp"
#include "sheets/sheets.hpp"

namespace blitloom::test {
namespace {

using ase::numbers;

constexpr std::uint32_t black_dot = 0xff000000, red_dot = 0xffff0000, green_dot = 0xff00ff00, blue_dot = 0xff0000ff;

struct GifRow {
    int x = 0;
    std::vector<int> indices{};
    int disposal = 0;
    int clear = -1;
    int delay = 0;
};

/// A screen of 3 by 1 pixels, whose colours are black, red, green and blue.
SpriteSheet gif(const std::vector<GifRow>& rows) {
    std::string bytes =
        "GIF89a" + numbers(2, {3, 1}) + numbers(1, {0x81, 0, 0, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255});
    for (const GifRow& row : rows) {
        bytes +=
            numbers(1, {0x21, 0xf9, 4, row.disposal * 4 + (row.clear >= 0 ? 1 : 0), row.delay, 0, row.clear, 0, 0x2c});
        // Codes of 7 bits and one more are whole bytes: 128 starts afresh, and 129 ends.
        bytes +=
            numbers(2, {row.x, 0, std::ssize(row.indices), 1}) + numbers(1, {0, 7, std::ssize(row.indices) + 2, 128});
        for (const int index : row.indices) {
            bytes += static_cast<char>(index);
        }
        bytes += numbers(1, {129, 0});
    }
    return decode_sheet(file_bytes(bytes + ';'), "a.gif");
}

TEST(GifSheet, FollowsEachDisposalAndStaysIndexed) {
    const SpriteSheet sheet = gif({{0, {1, 1, 0}, 1, 0, 5}, {1, {2, 2}, 3, 0}, {0, {3}, 2, 0}, {1, {0, 3, 3}, 0, 0}});
    EXPECT_EQ(pixels_of(sheet.frame(0)), (Pixels{red_dot, red_dot, 0}));
    EXPECT_EQ(pixels_of(sheet.frame(1)), (Pixels{red_dot, green_dot, green_dot}));
    EXPECT_EQ(pixels_of(sheet.frame(2)), (Pixels{blue_dot, red_dot, 0}));
    EXPECT_EQ(pixels_of(sheet.frame(3)), (Pixels{0, red_dot, blue_dot}));
    EXPECT_EQ(sheet.frame(3).sprite.pixels().format(), Format::indexed8);
    EXPECT_EQ(sheet.frame(0).duration, 50);
    EXPECT_EQ(sheet.frame(1).duration, 100);
}

TEST(GifSheet, BecomesTrueColourWhenOnePaletteCannotTellIt) {
    EXPECT_EQ(pixels_of(gif({{0, {1, 0, 0}, 1, 0}, {1, {0}}}).frame(1)), (Pixels{red_dot, black_dot, 0}));
    EXPECT_EQ(pixels_of(gif({{0, {1, 1, 1}, 2}, {1, {0}}}).frame(1)), (Pixels{0, black_dot, 0}));
}

} // namespace
} // namespace blitloom::test
