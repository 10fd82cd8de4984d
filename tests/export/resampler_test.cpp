#include "export/export_fixture.hpp"

#include <cmath>

namespace blitloom::test {
namespace {

/// The mean of the image over what one scaled pixel covers.
std::uint32_t area_average(const Image& image, Vec2 scale, int x, int y) {
    const double left = x / scale.x;
    const double top = y / scale.y;
    const double right = std::min<double>((x + 1) / scale.x, image.width());
    const double bottom = std::min<double>((y + 1) / scale.y, image.height());
    double sums[4] = {};
    for (auto row = static_cast<int>(top); row < bottom; ++row) {
        for (auto column = static_cast<int>(left); column < right; ++column) {
            const double covered = (std::min(right, column + 1.0) - std::max<double>(left, column)) *
                                   (std::min(bottom, row + 1.0) - std::max<double>(top, row));
            const std::uint32_t pixel = image.view().row<std::uint32_t>(row)[column];
            for (int channel = 0; channel < 4; ++channel) {
                sums[channel] += covered * (pixel >> (8 * channel) & 255U);
            }
        }
    }
    std::uint32_t mean = 0;
    for (int channel = 0; channel < 4; ++channel) {
        mean |= static_cast<std::uint32_t>(std::lround(sums[channel] / (right - left) / (bottom - top)))
                << (8 * channel);
    }
    return mean;
}

const Vec2 trial_scales[] = {{0.5, 0.5}, {0.3, 0.3}, {0.97, 0.97}, {1.0 / 13, 1.0 / 13}, {0.001, 0.001}, {1.5, 1.5},
                             {2, 2},     {1, 0.4},   {0.25, 3}};

TEST_F(Export, SmoothScalingAveragesWhatEachPixelCovers) {
    Map map = noise_map({135, 10}, false);
    const Image whole = drawn_at_once(map, map.bounds());
    for (const Vec2 scale : trial_scales) {
        const Size size{static_cast<int>(1080 * scale.x), std::max(1, static_cast<int>(80 * scale.y))};
        EXPECT_TRUE(shows(
            still(map, {.scale = scale}), size, [&](int x, int y) { return area_average(whole, scale, x, y); }, 1))
            << scale.x;
    }
}

TEST_F(Export, NearestScalingTakesThePixelAtTheCentreOrJustBeforeIt) {
    for (const bool few : {true, false}) {
        Map map = noise_map({135, 5}, few);
        const Image whole = drawn_at_once(map, map.bounds());
        for (const int twentieths : {1, 6, 10, 15, 30, 40}) {
            const auto source = [&](int pixel) { return ((2 * pixel + 1) * 10 - 1) / twentieths; };
            const double scale = twentieths / 20.0;
            EXPECT_TRUE(shows(still(map, {.scale = {scale, scale}, .smooth = false}), {54 * twentieths, 2 * twentieths},
                              [&](int x, int y) { return argb_at(whole, source(x), source(y)); }))
                << scale;
        }
    }
}

TEST_F(Export, NoScaleLeavesASeam) {
    Image flat({7, 7}, Format::xrgb8888);
    Canvas(flat).clear(0x3fa9c1U);
    Map map({.size = {20, 9}, .cell_size = {7, 7}});
    map.add_tileset({flat, {.tile_size = {7, 7}}});
    map.add_tile_layer().fill({0, 0, 20, 9}, 1);
    for (int step = 1; step < 40; ++step) {
        const Image image = still(map, {.scale = {step * 0.0613, step * 0.0613}});
        EXPECT_TRUE(shows(image, image.size(), [](int, int) { return 0xff3fa9c1; })) << step;
    }
}

TEST_F(Export, ARegionIsExactlyThatCropAtAnyScale) {
    std::mt19937 random(9);
    const auto below = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
    Map map = noise_map({140, 20}, false);
    for (const Vec2 scale : trial_scales) {
        for (const bool smooth : {true, false}) {
            const Image whole = still(map, {.scale = scale, .smooth = smooth});
            for (int round = 0; round < 4; ++round) {
                const Rect region{below(whole.width() + 20) - 20, below(whole.height() + 20) - 20, 1 + below(200),
                                  1 + below(60)};
                EXPECT_TRUE(is_crop(still(map, {.scale = scale, .smooth = smooth, .region = region}), whole, region))
                    << scale.x << (smooth ? " smooth" : "");
            }
        }
    }
}

} // namespace
} // namespace blitloom::test
