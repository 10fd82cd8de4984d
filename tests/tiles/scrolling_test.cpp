#include "letters.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace blitloom::test {
namespace {

/// One wrapping row of the tiles A, B, C and D, each 8 pixels wide with a capital in its first column.
Map ring_of_four() {
    Map map({.size = {4, 1}, .cell_size = {8, 1}});
    map.add_tileset(letter_tiles({"AaaaaaaaBbbbbbbbCcccccccDddddddd"}, {8, 1}));
    TileLayer& layer = map.add_tile_layer("ring");
    layer.assign({0, 0, 4, 1}, {1, 2, 3, 4});
    layer.wrap_x = true;
    return map;
}

TEST(Scrolling, AWrappedLayerDoesNotJumpAtNegativeOrHugeOffsets) {
    const Map map = ring_of_four();
    const auto at = [&](std::int64_t x) { return seen(map, {x, 0}, {10, 1})[0]; };
    constexpr std::int64_t least = std::numeric_limits<std::int32_t>::min();
    for (const std::int64_t turns : {std::int64_t{0}, std::int64_t{-32}, least, -least, least << 30}) {
        EXPECT_EQ(at(turns), "AaaaaaaaBb") << turns;
        EXPECT_EQ(at(turns - 1), "dAaaaaaaaB") << turns;
        EXPECT_EQ(at(turns + 31), "dAaaaaaaaB") << turns;
    }
}

TEST(Scrolling, AParallaxLayerMovesEvenlyThroughZero) {
    Map map = ring_of_four();
    map.set_parallax_origin({2, 0});
    map.layer("ring").parallax.x = 0.5;
    Rows frames;
    for (int x = -4; x <= 2; ++x) {
        frames.push_back(seen(map, {x, 0}, {4, 1})[0]);
    }
    EXPECT_EQ(frames, (Rows{"ddAa", "ddAa", "dAaa", "dAaa", "Aaaa", "Aaaa", "aaaa"}));
    EXPECT_EQ(seen(map, {.x = -2, .parallax = false}, {4, 1})[0], "ddAa");
}

TEST(Scrolling, TheEndsOfEveryRangeAreOffScreen) {
    using Wide = std::numeric_limits<std::int64_t>;
    using Narrow = std::numeric_limits<std::int32_t>;
    for (int orientation = 0; orientation < 5; ++orientation) {
        Map map({.size = {2, 2}, .cell_size = {2, 2}, .orientation = static_cast<Orientation>(orientation)});
        map.add_tileset(letter_tiles({"aaa", "aaa", "aaa"}, {3, 3}));
        map.add_tile_layer().fill({0, 0, 2, 2}, 1);
        map.add_object_layer().add({.tile = 1, .rotation = 30});
        map.add_image_layer("", letter_sprite({"b"})).parallax = {2, 2};
        map.root().line_offsets = {{Narrow::min(), Narrow::max()}};
        for (const std::int64_t far : {Wide::min(), Wide::max(), std::int64_t{1} << 32, -(std::int64_t{1} << 32)}) {
            EXPECT_EQ(seen(map, {far, 0}, {2, 2}), (Rows{"..", ".."}));
            EXPECT_EQ(seen(map, {0, far}, {2, 2}), (Rows{"..", ".."}));
        }
        for (const double far : {1e300, -1e300, std::numeric_limits<double>::infinity()}) {
            map.root().offset = {far, far};
            EXPECT_EQ(seen(map, {}, {2, 2}), (Rows{"..", ".."}));
        }
    }
}

TEST(Scrolling, AViewMayStartAtTheEndOfInt32) {
    constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
    EXPECT_EQ(seen(ring_of_four(), {.x = 3 - most, .view = Rect{3 - most, 0, most, 1}}, {5, 1})[0], "Aaa..");
}

TEST(Scrolling, ACameraPlacesSpritesAsItPlacesTheMap) {
    const Camera camera{.x = 7, .y = -1, .view = Rect{2, 0, 3, 2}};
    EXPECT_EQ(seen(ring_of_four(), camera, {5, 2}), (Rows{".....", "..aBb"}));
    EXPECT_EQ(camera.to_target({8, 0}), (Point{3, 1}));
}

TEST(Scrolling, AnOversizedTileShowsWhileItsCellIsOffScreen) {
    Map map({.size = {4, 4}, .cell_size = {2, 2}});
    map.add_tileset(letter_tiles({"abcd", "efgh", "ijkl", "mnop"}, {4, 4}));
    map.add_tile_layer().set({0, 3}, 1);
    EXPECT_EQ(seen(map, {3, 3}, {2, 2}), (Rows{"..", "d."}));
}

TEST(Scrolling, LineOffsetsCountFromTheTopOfTheView) {
    Map map = ring_of_four();
    auto& layer = map.layer<TileLayer>("ring");
    layer.wrap_y = true;
    layer.line_offsets = {{1, 0}, {-7, 0}};
    EXPECT_EQ(seen(map, {.view = Rect{1, 1, 3, 3}}, {4, 4}), (Rows{"....", ".dAa", ".aBb", ".Aaa"}));
}

TEST(Scrolling, AMapInAWorldKeepsItsOwnGridAndTime) {
    Map inner({.size = {1, 1}, .cell_size = {2, 1}});
    Tileset tiles = letter_tiles({"abcd"}, {2, 1});
    tiles.tiles[0].animation = {{0, 10}, {1, 10}};
    inner.add_tileset(tiles);
    inner.add_tile_layer("inner").set({0, 0}, 1);
    Map world;
    world.root().add_map("west", std::move(inner), {-2, 1});
    world.root().add_map("east", ring_of_four(), {1, 0});
    world.layer<TileLayer>("ring").wrap_x = false;
    world.set_time(11);
    EXPECT_EQ(seen(world, {-2, 0}, {5, 2}), (Rows{"...Aa", "cd..."}));
    EXPECT_EQ(world.bounds(), (Rect{-2, 0, 35, 2}));
}

TEST(Animation, AFrameEndsOnceTheTimeExceedsIt) {
    Map map({.size = {2, 1}, .cell_size = {1, 1}});
    Tileset tiles = letter_tiles({"abcd"}, {1, 1});
    tiles.tiles[0].animation = {{1, 100}, {2, 50}};
    tiles.tiles[1].animation = {{0, 100}, {3, 0}, {2, 100}};
    map.add_tileset(tiles);
    map.add_tile_layer().assign({0, 0, 2, 1}, {1, 2});
    const std::vector<std::pair<std::int64_t, std::string>> moments{
        {0, "ba"}, {100, "ba"}, {101, "cd"}, {150, "cd"}, {151, "bd"}, {(std::int64_t{150} << 50) + 101, "cd"},
        {-1, "ca"}};
    for (const auto& [time, picture] : moments) {
        map.set_time(time);
        EXPECT_EQ(seen(map, {}, {2, 1})[0], picture) << time;
    }
}

TEST(Tint, IsATrueMultiplyUnlessTiledsIsAsked) {
    Image glass({1, 1}, Format::argb8888);
    glass.set_pixel({0, 0}, 0x80400000);
    Map map;
    map.add_image_layer("", Sprite(glass)).tint = Color::rgb(0x80ff00);
    const auto drawn = [&] {
        Image frame({1, 1}, Format::argb8888);
        Canvas(frame).draw(map, {});
        return frame.pixel({0, 0});
    };
    EXPECT_EQ(drawn(), 0x80200000);
    map.use_tiled_tint(true);
    EXPECT_EQ(drawn(), 0x80304000);
}

} // namespace
} // namespace blitloom::test
