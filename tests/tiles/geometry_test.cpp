#include "letters.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

const std::vector<std::pair<MapLayout, Rect>>& layouts_and_bounds() {
    constexpr Size size{5, 4};
    constexpr Size cell{16, 12};
    using enum Orientation;
    static const std::vector<std::pair<MapLayout, Rect>> all{
        {{size, cell}, {0, 0, 80, 48}},
        {{.size = size, .cell_size = cell, .orientation = isometric}, {0, 0, 72, 54}},
        {{.size = size, .cell_size = cell, .orientation = staggered}, {0, 0, 88, 30}},
        {{.size = size, .cell_size = cell, .orientation = staggered, .stagger_x = true, .stagger_even = true},
         {0, 0, 48, 54}},
        {{.size = size, .cell_size = cell, .orientation = hexagonal, .stagger_even = true, .hex_side = 6},
         {0, 0, 88, 39}},
        {{.size = size, .cell_size = cell, .orientation = hexagonal, .stagger_x = true, .hex_side = 8}, {0, 0, 64, 54}},
        {{.size = size, .cell_size = cell, .orientation = oblique, .skew = {3, -2}}, {0, -10, 92, 58}},
    };
    return all;
}

TEST(MapGeometry, BoundsHoldTheGrid) {
    for (const auto& [layout, bounds] : layouts_and_bounds()) {
        EXPECT_EQ(Map(layout).bounds(), bounds) << name(layout.orientation);
    }
}

TEST(MapGeometry, TheMiddleOfACellIsInThatCell) {
    for (const auto& [layout, bounds] : layouts_and_bounds()) {
        const Map map(layout);
        for (const Point place : {Point{0, 0}, {3, 2}, {2, 3}, {-7, -1}, {1 << 28, -(1 << 28) + 1}}) {
            const Offset corner = map.cell_to_pixel(place);
            EXPECT_EQ(map.pixel_to_cell({corner.x + 8, corner.y + 6}), place) << name(layout.orientation);
        }
    }
}

TEST(MapGeometry, CellsUnderARectangleHoldEachOfItsPixels) {
    for (const auto& [layout, bounds] : layouts_and_bounds()) {
        const Map map(layout);
        for (std::int32_t step = 0; step < 30; ++step) {
            const Rect pixels{step * 7 - 100, 50 - step * 5, 1 + step * 11 % 40, 1 + step * 17 % 30};
            const Rect cells = map.cells_under(pixels);
            for (std::int32_t index = 0; index < pixels.width * pixels.height; ++index) {
                const Offset pixel{pixels.x + index % pixels.width, pixels.y + index / pixels.width};
                ASSERT_TRUE(cells.contains(map.pixel_to_cell(pixel))) << name(layout.orientation) << " " << step;
            }
        }
    }
    EXPECT_EQ(Map().cells_under({-1, 16, 17, 17}), (Rect{-1, 1, 2, 2}));
}

TEST(MapGeometry, TheCornersAroundADiamondBelongToItsNeighbours) {
    const Map map({.size = {2, 2}, .cell_size = {16, 8}, .orientation = Orientation::isometric});
    EXPECT_EQ(map.cell_to_pixel({0, 0}), (Offset{8, 0}));
    EXPECT_EQ(map.pixel_to_cell({9, 0}), (Point{-1, 0}));
    EXPECT_EQ(map.pixel_to_cell({22, 7}), (Point{1, 0}));
    EXPECT_EQ(map.object_to_pixel({8, 0}), (Vec2{24, 4}));
}

TEST(MapGeometry, BoundsGrowForImagesAndThenForTileLayerOffsets) {
    Map map({.size = {2, 2}, .cell_size = {4, 4}});
    map.add_object_layer().offset = {100, 100};
    GroupLayer& group = map.add_group();
    group.offset = {1, 0};
    group.visible = false;
    group.add_tile_layer().offset = {0.5, -3};
    ImageLayer& image = map.add_image_layer("", letter_sprite({"abc"}));
    image.offset = {7, 50};
    image.wrap_y = true;
    EXPECT_EQ(map.bounds(), (Rect{0, -3, 12, 11}));
    image.offset.x = 3e9;
    EXPECT_THAT(error_of([&] { return map.bounds(); }), testing::HasSubstr("past the limit"));
}

TEST(MapGeometry, AGridWithNoAreaIsRefused) {
    const auto refusal = [](const MapLayout& layout) { return error_of([&] { return Map(layout); }); };
    EXPECT_EQ(refusal({.cell_size = {0, 8}}), "a cell cannot be 0x8 pixels");
    EXPECT_THAT(refusal({.cell_size = {1, 1}, .orientation = Orientation::staggered}), testing::HasSubstr("collapses"));
    EXPECT_THAT(refusal({.orientation = Orientation::oblique, .skew = {16, 16}}), testing::HasSubstr("collapses"));
}

TEST(MapGeometry, HexagonalTilesTurnAboutTheirCentre) {
    Map map({.size = {1, 1}, .cell_size = {4, 4}, .orientation = Orientation::hexagonal, .hex_side = 2});
    map.add_tileset(letter_tiles({"....", ".ab.", ".cd.", "...."}, {4, 4}));
    TileLayer& layer = map.add_tile_layer();
    layer.set({0, 0}, Cell::from_bits(0x30000001));
    EXPECT_EQ(seen(map, {1, 1}, {2, 2}), (Rows{"dc", "ba"}));
    layer.set({0, 0}, Cell::from_bits(0x20000001));
    EXPECT_EQ(seen(map, {1, 1}, {2, 2}), (Rows{"ca", "db"}));
}

} // namespace
} // namespace blitloom::test
