#include "draw/oracle/dice.hpp"
#include "letters.hpp"
#include "support/pictures.hpp"

#include <blitloom/map_overlay.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

Map four_letters() {
    Map map({.size = {2, 2}, .cell_size = {1, 1}});
    map.add_tileset(letter_tiles({"abcd"}, {1, 1}));
    map.add_tile_layer("ground").assign({0, 0, 2, 2}, {1, 2, 3, 4});
    return map;
}

TEST(Camera, ZoomsAndRotatesAboutItsAnchor) {
    const Map map = four_letters();
    EXPECT_EQ(seen(map, {.zoom = 2}, {5, 3}), (Rows{"aabb.", "aabb.", "ccdd."}));
    EXPECT_EQ(seen(map, {.zoom = 1.5}, {4, 3}), (Rows{"abb.", "cdd.", "cdd."}));
    EXPECT_EQ(seen(map, {.zoom = 0.5}, {2, 1}), (Rows{"d."}));
    EXPECT_EQ(seen(map, {.x = 1, .y = 1, .angle = 90, .anchor = {1, 1}}, {2, 2}), (Rows{"ca", "db"}));
    Camera camera{.zoom = 2};
    camera.look_at({0.5, 1}, {0, 0});
    EXPECT_EQ(seen(map, camera, {4, 1}), (Rows{"cdd."}));
}

TEST(Camera, ConvertsPositionsBothWays) {
    Camera camera{.view = Rect{7, -3, 100, 80}, .zoom = 2.5, .angle = 90};
    camera.look_at({1e9 + 0.25, -40}, {50, 40});
    EXPECT_EQ(camera.project({1e9 + 0.25, -40}), (Vec2{50, 40}));
    EXPECT_EQ(camera.project({1e9 + 2.25, -40}), (Vec2{50, 45}));
    EXPECT_EQ(camera.transform()({1e9 + 2.25, -40}), (Vec2{50, 45}));
    EXPECT_NEAR(camera.unproject({45, 40}).y, -38, 1e-9);
    EXPECT_EQ((Camera{.x = 10, .zoom = 3}.to_target({12, 1})), (Point{6, 3}));
    EXPECT_EQ((Camera{.x = 10, .anchor = {4, 0.6}}.to_target({12, 1})), (Point{6, 2}));
}

TEST(Camera, RefusesAZoomOrAnAngleThatShowsNothing) {
    const Map map = four_letters();
    for (const Camera camera : {Camera{.zoom = 0}, Camera{.zoom = -1}, Camera{.zoom = 1e9}, Camera{.angle = NAN}}) {
        EXPECT_THAT(error_of([&] { return seen(map, camera, {1, 1}); }), testing::StartsWith("a camera's"));
    }
}

TEST(Camera, LeavesNoSeamBetweenStretchedTilesOrObjects) {
    Map map({.size = {12, 12}, .cell_size = {7, 7}});
    Tileset tiles = letter_tiles({"aaa", "aaa"}, {3, 2});
    tiles.fit_cell = true;
    map.add_tileset(tiles);
    TileLayer& cells = map.add_tile_layer();
    cells.fill({0, 0, 12, 12}, 1);
    ObjectLayer& objects = map.add_object_layer();
    for (int y = 1; y <= 12; ++y) {
        for (int x = 0; x < 12; ++x) {
            objects.add({.tile = 1, .x = x * 7.0, .y = y * 7.0, .width = 7, .height = 7});
        }
    }
    for (const double zoom : {0.3, 0.5, 1.1, 1.5, 2.5}) {
        for (const double angle : {0, 30, 45, 90}) {
            const Camera camera{.x = 42, .y = 42, .zoom = zoom, .angle = angle, .anchor = {8, 8}};
            EXPECT_EQ(seen(cells, camera, {16, 16}), Rows(16, std::string(16, 'a'))) << zoom << " at " << angle;
            EXPECT_EQ(seen(objects, camera, {16, 16}), Rows(16, std::string(16, 'a'))) << zoom << " at " << angle;
        }
    }
}

/// Every kind of layer, each with any offset and wrapping.
Map extreme_map(Dice& dice) {
    Image sheet({12, 6}, Format::argb8888);
    for (std::int32_t index = 0; index < 72; ++index) {
        sheet.set_pixel({index % 12, index / 12}, dice.one_in(5) ? 0 : dice.bits() | 0xff000000U);
    }
    Map map({.size = {3, 3},
             .cell_size = {6, dice.among({6, 4})},
             .orientation = static_cast<Orientation>(dice.between(0, 4)),
             .skew = {1, 1}});
    Tileset tiles(sheet, {.tile_size = {6, 6}});
    tiles.tiles[0].shapes = {{.width = 3, .height = 3}};
    map.add_tileset(tiles);
    map.add_image_layer("", Sprite(sheet)).wrap_x = dice.one_in(2);
    for (std::uint32_t tile = 1; tile <= 2; ++tile) {
        TileLayer& layer = map.add_tile_layer();
        layer.fill({0, 0, 3, 2}, tile);
        layer.wrap_x = layer.wrap_y = !dice.one_in(3);
    }
    map.add_object_layer().add(
        {.name = "thing", .tile = 1, .y = 5, .width = dice.among({0.0, 1e7}), .rotation = dice.among({0.0, 10.0})});
    for (Layer* layer : map.layers()) {
        layer->offset.x = dice.among({0.0, 0.0, 0.0, 1.0 * dice.extreme(), 1e300});
        layer->parallax.y = dice.among({1.0, 1.0, 1.0, 0.0, -1e18});
        layer->line_offsets.assign(dice.one_in(4) ? 2 : 0, {dice.extreme(), dice.extreme()});
    }
    return map;
}

TEST(Camera, ObeysTheClippingLawAtAnyValue) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const Map map = extreme_map(dice);
        const auto far = [&] {
            return dice.among<std::int64_t>({0, 0, 3, dice.extreme(), INT64_MIN, INT64_MAX, std::int64_t{1} << 44});
        };
        const auto real = [&] { return dice.among({0.0, 0.3, -1.0, 1e9, -6e10, 1e300}); };
        const std::vector<ScanLine> lines{
            {{real(), real()}, {real(), 0}}, {{0, real()}, {0.3, real()}}, {{real(), 1}, {1, 1}}};
        Camera camera{.x = far(),
                      .y = far(),
                      .zoom = dice.among({1.0, 0.4, Camera::min_zoom, Camera::max_zoom}),
                      .angle = dice.among({0.0, 1e300, 45.0})};
        camera.anchor.x = dice.one_in(4) ? dice.extreme() / 2 : 0;
        camera.view = dice.one_in(4) ? std::optional(Rect{-(dice.extreme() & 0x3fffffff), -5, INT32_MAX, INT32_MAX})
                                     : std::nullopt;
        camera.lines = dice.one_in(4) ? lines : std::span<const ScanLine>();
        const MapSprite sprite{map.layers()[1], map.art()[0], {real(), real()}, real()};
        const auto draw = [&](Rect clip) {
            Image frame({12, 6}, Format::argb8888);
            Canvas canvas(frame);
            canvas.clip_to(clip);
            canvas.draw(map.with({&sprite, seed % 2 != 0 ? 1U : 0U}), camera);
            if (camera.lines.empty()) {
                draw_overlay(canvas, map, camera, {.labels = true});
            }
            return frame;
        };
        const Rect part{3, 1, 7, 3};
        ASSERT_TRUE(is_crop(draw(part).view(part), draw({0, 0, 12, 6}), part)) << "seed " << seed;
    }
}

TEST(ScanLines, GiveEachRowItsOwnLineAcrossTheMap) {
    const std::vector<ScanLine> lines{{.visible = false},
                                      {{0, 0.5}, {0.5, 0}},
                                      {{1.5, 2}, {0, -1}},
                                      ScanLine::of(Transform::translation(-1, -2), 3),
                                      {{NAN, 0}}};
    const Camera camera{.lines = lines};
    EXPECT_EQ(seen(four_letters(), camera, {4, 6}), (Rows{"....", "aabb", "db..", ".cd.", "....", "...."}));
    EXPECT_EQ(camera.unproject({3, 1.5}), (Vec2{1.5, 0.5}));
    EXPECT_TRUE(std::isnan(camera.unproject({3, 0.5}).x));
}

TEST(ScanLines, OfAPerspectiveAgreeWithWhereItPutsSprites) {
    const Perspective view{.eye = {300, 200}, .height = 20, .heading = 90, .vanishing_point = {160, 40}};
    const std::vector<ScanLine> lines = view.scan_lines(200);
    const Vec2 ahead = Camera{.lines = lines}.unproject({160, 71.5});
    EXPECT_NEAR(ahead.x, 300 + 160 * 20 / 31.5, 1e-9);
    EXPECT_NEAR(ahead.y, 200, 1e-9);
    const Perspective::Projected sprite =
        view.project(Camera{.lines = lines}.unproject({30, 140.5})).value_or(Perspective::Projected{});
    EXPECT_NEAR(sprite.at.x, 30, 1e-9);
    EXPECT_NEAR(sprite.at.y, 140.5, 1e-9);
    EXPECT_NEAR(sprite.scale, 100.5 / 20, 1e-9);
    EXPECT_FALSE(view.project({299, 200}));
    EXPECT_FALSE(lines[39].visible);
}

TEST(MapSprites, WalkBehindAndInFrontOfATree) {
    Map map({.size = {2, 4}, .cell_size = {1, 1}});
    map.add_tileset(letter_tiles({"t", "t", "t"}, {1, 3}));
    TileLayer& cells = map.add_tile_layer();
    cells.set({0, 2}, 1);
    ObjectLayer& objects = map.add_object_layer();
    objects.add({.tile = 1, .x = 1, .y = 3});
    const auto with_hero = [&](const Layer* layer, double y) {
        const MapSprite hero{layer, letter_sprite({"hh", "hh"}), {0, y}};
        return seen(map.with({&hero, 1}), {}, {2, 4});
    };
    EXPECT_EQ(with_hero(&cells, 0), (Rows{"tt", "tt", "tt", ".."}));
    EXPECT_EQ(with_hero(&cells, 2), (Rows{"tt", "tt", "ht", "hh"}));
    EXPECT_EQ(with_hero(&objects, 0), (Rows{"ht", "ht", "tt", ".."}));
    EXPECT_EQ(with_hero(&objects, 1), (Rows{"tt", "hh", "hh", ".."}));
    EXPECT_EQ(with_hero(nullptr, 0), (Rows{"hh", "hh", "tt", ".."}));
    const Map other = four_letters();
    EXPECT_THAT(error_of([&] { return with_hero(&other.layer("ground"), 0); }), testing::HasSubstr("not in the map"));
}

TEST(MapSprites, AndObjectsOfAnIsometricMapSortAsTheyAreSeen) {
    Map map({.size = {1, 1}, .cell_size = {2, 2}, .orientation = Orientation::isometric});
    map.add_tileset(letter_tiles({"aaaabbbb", "aaaabbbb"}, {4, 2}));
    ObjectLayer& objects = map.add_object_layer();
    // The first is lower in the picture, though its y is less.
    objects.add({.tile = 1, .x = 4, .y = 2});
    objects.add({.tile = 2, .x = 1, .y = 3});
    EXPECT_EQ(seen(map, {}, {4, 3}), (Rows{"bb..", "aaaa", "aaaa"}));
    const MapSprite between{&objects, letter_sprite({"h", "h"}), {0, 0}, 2.5};
    EXPECT_EQ(seen(map.with({&between, 1}), {}, {4, 3}), (Rows{"hb..", "aaaa", "aaaa"}));
}

} // namespace
} // namespace blitloom::test
