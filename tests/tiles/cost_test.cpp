#include "letters.hpp"
#include "support/allocations.hpp"

#include <blitloom/draw_list.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace blitloom::test {
namespace {

/// Every way of drawing a layer, with translucent art under Tiled's tint.
Map busy_map(Orientation orientation, bool infinite) {
    Image sheet({24, 12}, Format::argb8888);
    Canvas(sheet).clear(0x80402010);
    Map map({.size = {40, 40}, .cell_size = {6, 6}, .infinite = infinite, .orientation = orientation});
    Tileset small(sheet, {.tile_size = {6, 6}});
    small.tiles[0].animation = {{0, 10}, {1, 10}};
    map.add_tileset(small);
    const std::uint32_t large = map.add_tileset({sheet, {.tile_size = {12, 12}}});
    map.use_tiled_tint(true);
    map.add_image_layer("", Sprite(sheet)).wrap_x = true;
    Canvas(sheet).clear(0xff204060);
    map.add_tile_layer().fill({0, 0, 40, 40}, map.add_tileset({sheet, {.tile_size = {6, 6}}}));
    map.add_tile_layer().fill({0, 0, 40, 40}, 1);
    TileLayer& mixed = map.add_group().add_tile_layer();
    mixed.fill({0, 0, 40, 40}, 3);
    mixed.fill({0, 3, 40, 1}, large);
    mixed.tint = Color::rgb(0x80ff40);
    mixed.line_offsets = {{1, 0}, {2, 0}, {-3, 1}};
    map.add_object_layer().add({.tile = large, .x = 20, .y = 20, .width = 30, .rotation = 20});
    return map;
}

TEST(FrameCost, AWarmFrameAllocatesNothing) {
    if (!counts_allocations) {
        GTEST_SKIP() << "the sanitizer has its own operator new";
    }
    Image frame({64, 48}, Format::xrgb8888);
    Canvas canvas(frame);
    DrawList list(frame);
    canvas.clip_to(Region{{0, 0, 30, 30}, {20, 20, 40, 25}});
    for (const auto& [orientation, infinite] :
         {std::pair{Orientation::orthogonal, false}, {Orientation::orthogonal, true}, {Orientation::staggered, true}}) {
        Map map = busy_map(orientation, infinite);
        const auto play = [&] {
            for (int step = 0; step < 30; ++step) {
                map.set_time(step);
                canvas.draw(map, {step, step / 2});
                list.draw(map, {.x = step, .view = Rect{2, 2, 60, 40}});
                list.draw(map, {.x = step, .view = Rect{2, 2, 9, 9}, .zoom = 0.7, .angle = 20});
                list.run();
            }
        };
        EXPECT_GT(allocations_in(play), 0);
        play();
        EXPECT_EQ(allocations_in(play), 0);
    }
}

// If a frame followed the size of the map or of an offset, the next two would run for hours.

TEST(FrameCost, TilesWithFarOffsetsAreFoundWithoutASearch) {
    Map map({.cell_size = {1, 1}, .infinite = true});
    Tileset far = letter_tiles({"b"}, {1, 1});
    far.offset = {-(1 << 27), -(1 << 27)};
    map.add_tileset(letter_tiles({"a"}, {1, 1}));
    map.add_tileset(far);
    TileLayer& layer = map.add_tile_layer();
    layer.set({0, 0}, 1);
    layer.set({(1 << 27) + 1, 1 << 27}, 2);
    EXPECT_EQ(seen(map, {}, {3, 1})[0], "ab.");
}

TEST(FrameCost, AViewOfAVastMapVisitsOnlyItsOwnCells) {
    for (int orientation = 0; orientation < 5; ++orientation) {
        Map map({.size = {1, 1}, .cell_size = {2, 2}, .orientation = static_cast<Orientation>(orientation)});
        map.add_tileset(letter_tiles({"aaa", "aaa", "aaa"}, {3, 3}));
        TileLayer& layer = map.add_tile_layer();
        layer.set({0, 0}, 1);
        layer.wrap_x = layer.wrap_y = true;
        EXPECT_EQ(seen(map, {std::int64_t{1} << 40, -(std::int64_t{1} << 41)}, {2, 2}), (Rows{"aa", "aa"}));
    }
}

TEST(FrameCost, AViewThatIsZoomedFarOutVisitsOnlyItsOwnPixels) {
    for (int orientation = 0; orientation < 5; ++orientation) {
        Map map({.size = {4, 4}, .cell_size = {2, 2}, .orientation = static_cast<Orientation>(orientation)});
        map.add_tileset(orientation == 0 ? letter_tiles({"aa", "aa"}, {2, 2})
                                         : letter_tiles({"aaa", "aaa", "aaa"}, {3, 3}));
        TileLayer& layer = map.add_tile_layer();
        layer.fill({0, 0, 4, 4}, 1);
        layer.wrap_x = layer.wrap_y = true;
        map.add_object_layer().add({.tile = 1});
        EXPECT_EQ(seen(map, {.zoom = Camera::min_zoom, .angle = 30}, {64, 2}), Rows(2, std::string(64, 'a')));
    }
}

TEST(SharedMap, ThreadsDrawItAtOnce) {
    const auto frame_of = [](const Map& map) {
        Image frame({64, 48}, Format::argb8888);
        // Enough frames for the layers to be composed.
        for (int step = 40; step > 0; --step) {
            Canvas(frame).clear();
            Canvas(frame).draw(map, {step + 2, 1});
        }
        return std::vector(frame.view().row<std::uint32_t>(20), frame.view().row<std::uint32_t>(20) + 64);
    };
    const Map map = busy_map(Orientation::orthogonal, true);
    std::vector<std::uint32_t> other;
    std::thread second([&] { other = frame_of(map); });
    const std::vector<std::uint32_t> own = frame_of(map);
    second.join();
    EXPECT_EQ(own, frame_of(busy_map(Orientation::orthogonal, true)));
    EXPECT_EQ(own, other);
    EXPECT_NE(own[10], 0);
}

} // namespace
} // namespace blitloom::test
