#include <blitloom/canvas.hpp>
#include <blitloom/error.hpp>
#include <blitloom/palette_tools.hpp>

#include <gtest/gtest.h>

#include <random>

namespace blitloom {
namespace {

constexpr Color black_color{};
constexpr Color clear_color{0, 0, 0, 0};

int distance(Color a, Color b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

template <class ColorAt>
Image painted(Size size, Format format, const ColorAt& color_at) {
    Image image(size, format);
    for (int i = 0; i < size.width * size.height; ++i) {
        image.set_pixel({i % size.width, i / size.width}, to_pixel(color_at(i % size.width, i / size.width), format));
    }
    return image;
}

Color color_in(const Image& image, Point at) {
    const std::uint32_t pixel = image.pixel(at);
    return image.palette() != nullptr ? (*image.palette())[static_cast<std::uint8_t>(pixel)]
                                      : to_color(pixel, image.format());
}

TEST(NearestColor, IsWhatTryingEveryEntryFinds) {
    std::mt19937 random(1);
    // Coarse levels make duplicates and ties common.
    for (const std::uint32_t levels : {0xffffffU, 0xe0e0e0U, 0x0e0e0eU}) {
        for (const int count : {1, 2, 17, 256}) {
            std::vector<Color> entries(static_cast<std::size_t>(count));
            std::ranges::generate(entries, [&] { return Color::rgb(static_cast<std::uint32_t>(random()) & levels); });
            const Palette palette(entries);
            const Image image = painted({41, 13}, count == 17 ? Format::rgb565 : Format::xrgb8888, [&](int, int y) {
                return Color::rgb(static_cast<std::uint32_t>(random()) &
                                  (y % 2 == 0 ? 0xffffffU : levels | levels >> 1U));
            });
            const Image indices = to_indexed(image, palette);
            for (int i = 0; i < 41 * 13; ++i) {
                const Color color = color_in(image, {i % 41, i / 41});
                const auto best =
                    std::ranges::min_element(entries, {}, [&](Color entry) { return distance(entry, color); });
                ASSERT_EQ(indices.pixel({i % 41, i / 41}), best - entries.begin()) << count << " colours, pixel " << i;
                ASSERT_TRUE(i > 20 || nearest_index(palette, color) == best - entries.begin());
            }
        }
    }
}

TEST(NearestColor, KeepsHolesAndMakesNone) {
    const Palette palette{white, {0, 0, 0, 0}, Color::rgb(0xff0000), Color::rgb(0x800000)};
    ColorMatcher matcher(palette);
    const std::pair<Color, int> cases[] = {{black_color, 3}, {{255, 0, 0, 127}, 1}, {{255, 0, 0, 128}, 2}};
    for (const auto& [color, index] : cases) {
        EXPECT_EQ(nearest_index(palette, color), index);
        EXPECT_EQ(matcher.nearest_index(color), index);
    }
    EXPECT_EQ(nearest_index({clear_color, white}, black_color), 1);
    EXPECT_EQ(nearest_index({white, {255, 255, 255, 100}, clear_color}, {255, 255, 255, 90}), 1);
    EXPECT_EQ(ColorMatcher({clear_color}).nearest_index(white), 0);
    EXPECT_EQ(nearest_index({}, white), 0);
    EXPECT_THROW(ColorMatcher{Palette()}, Error);
}

TEST(RemapBetween, FindsColoursAndLeavesEqualIndicesAlone) {
    const Palette from{white, white, Color::rgb(0xf00000), clear_color};
    const Palette to{clear_color, white, white, Color::rgb(0xff0000), black_color};
    const Remap remap = remap_between(from, to);
    EXPECT_EQ(std::vector(remap.begin(), remap.begin() + 6), (std::vector<std::uint8_t>{1, 1, 3, 0, 4, 4}));
    EXPECT_EQ(remap_between(to, to)[2], 2);

    Image art({2, 1}, from);
    art.set_pixel({1, 0}, 3);
    const Image moved = to_indexed(art, to);
    EXPECT_EQ(moved.pixel({0, 0}), 1U);
    EXPECT_EQ(moved.pixel({1, 0}), 0U);
}

TEST(Dither, KeepsTheMeanLevel) {
    for (const Dither dither : {Dither::ordered, Dither::diffusion}) {
        for (const int level : {0, 30, 128, 200, 255}) {
            const Color grey = Color::rgb(0x010101U * static_cast<std::uint32_t>(level));
            const Image image = painted({48, 48}, Format::argb8888, [&](int, int) { return grey; });
            const Image indices = to_indexed(image, {black_color, white}, dither);
            int sum = 0;
            for (int i = 0; i < 48 * 48; ++i) {
                sum += color_in(indices, {i % 48, i / 48}).g;
            }
            EXPECT_NEAR(sum / (48.0 * 48), level, level % 255 == 0 ? 0 : 4);
        }
    }
}

TEST(ChoosePalette, IsExactWhenTheColoursFit) {
    const Image image = painted({16, 16}, Format::argb8888, [](int x, int y) {
        return Color{static_cast<std::uint8_t>(x * 17), 9, 200, static_cast<std::uint8_t>(y * 17)};
    });
    const Palette palette = choose_palette(image);
    EXPECT_EQ(palette[0], clear_color);
    const Image indices = to_indexed(image, palette);
    const Image back = convert(indices, Format::argb8888);
    for (int i = 0; i < 256; ++i) {
        ASSERT_EQ(back.pixel({i % 16, i / 16}), image.pixel({i % 16, i / 16}));
    }
}

TEST(ChoosePalette, IsNearlyTheBestForAPictureOfManyColours) {
    const Image image = painted({200, 200}, Format::argb8888, [](int x, int y) {
        return x == 0 ? clear_color : Color{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 77};
    });
    const Palette palette = choose_palette(image, 65);
    ASSERT_EQ(palette.size(), 65);
    const Image indices = to_indexed(image, palette);
    double error = 0;
    for (int i = 0; i < 200 * 200; i += 7) {
        error += distance(color_in(indices, {i % 200, i / 200}), color_in(image, {i % 200, i / 200}));
        ASSERT_EQ(indices.pixel({i % 200, i / 200}) == 0, i % 200 == 0);
    }
    EXPECT_LT(error * 7 / (200 * 200), 1.1 * 2 * 25 * 25 / 12)
        << "8 x 8 cells of 25 levels are about the best there is";
    EXPECT_THROW((void)choose_palette(image, 0), Error);
}

TEST(Fade, MovesEveryEntry) {
    const Palette palette{{200, 100, 0}, {10, 20, 30, 0}};
    EXPECT_EQ(fade(palette, black_color, 0.25), (Palette{{150, 75, 0}, {8, 15, 23, 0}}));
    EXPECT_EQ(fade(palette, white, 7)[0], white);
    EXPECT_EQ(fade(palette, white, 0), palette);
    EXPECT_EQ(fade(palette, Palette{clear_color}, 0.5), (Palette{{100, 50, 0, 128}, {10, 20, 30, 0}}));
}

} // namespace
} // namespace blitloom
