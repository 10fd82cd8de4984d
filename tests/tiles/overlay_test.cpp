#include "support/pictures.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/map_overlay.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

constexpr Color red = Color::rgb(0xff0000);
constexpr std::uint32_t grey_line = 0xffa0a0a4;

Image overlay_of(const Map& map, const Camera& camera, Size size, const OverlayOptions& options = {}) {
    Image picture(size, Format::argb8888);
    Canvas canvas(picture);
    draw_overlay(canvas, map, camera, options);
    return picture;
}

Image picture_of(const Map& map, const Camera& camera, Size size) {
    Image picture(size, Format::argb8888);
    Canvas(picture).draw(map, camera);
    return picture;
}

/// Its one tile is 8x8, with a shape in its top-left quarter and one that lies far to its right.
Map map_with_collisions(Orientation orientation = Orientation::orthogonal) {
    Map map({.size = {4, 4}, .cell_size = {8, 8}, .orientation = orientation});
    Tileset tiles(Image({8, 8}, Format::xrgb8888), {.tile_size = {8, 8}});
    tiles.tiles[0].shapes = {{.width = 4, .height = 4}, {.x = 60, .width = 3, .height = 3}};
    map.add_tileset(tiles);
    return map;
}

TEST(Overlay, DrawsShapesInTheirOwnColourOrTheLayersOrGrey) {
    Map map;
    ObjectLayer& layer = map.add_object_layer();
    layer.add({.x = 2, .y = 2, .width = 10, .height = 8});
    layer.add({.x = 20, .y = 2, .width = 10, .height = 8, .color = white, .filled = false});
    EXPECT_EQ(overlay_of(map, {}, {32, 12}).pixel({2, 5}), grey_line);
    layer.color = red;
    const Image picture = overlay_of(map, {}, {32, 12});
    EXPECT_EQ(picture.pixel({12, 5}), 0xffff0000);
    EXPECT_EQ(picture.pixel({7, 6}), 0x32320000);
    EXPECT_EQ(picture.pixel({25, 2}), 0xffffffff);
    EXPECT_EQ(picture.pixel({25, 6}), 0);
    EXPECT_EQ(overlay_of(map, {}, {32, 12}, {.shapes = false}).pixel({12, 5}), 0);

    // Under a zoom the line is as thin as ever, and an edit shows at once.
    layer.move(0, {1, 1});
    const Image zoomed = overlay_of(map, {.zoom = 4}, {32, 12});
    EXPECT_EQ(zoomed.pixel({3, 9}), 0);
    EXPECT_EQ(zoomed.pixel({4, 9}), 0xffff0000);
    EXPECT_EQ(zoomed.pixel({6, 9}), 0x32320000);
    layer.show(0, false);
    EXPECT_EQ(overlay_of(map, {.zoom = 4}, {32, 12}).pixel({4, 9}), 0);
}

TEST(Overlay, CollisionShapesFollowTheFlipAndSizeOfTheirTile) {
    Map map = map_with_collisions();
    map.add_tile_layer().set({0, 0}, Cell(1, Flip::both));
    map.add_object_layer().add({.tile = 1, .x = 16, .y = 16, .width = 16, .height = 16});
    const Image picture = overlay_of(map, {}, {32, 16});
    EXPECT_EQ(picture.pixel({1, 0}), 0);
    EXPECT_EQ(picture.pixel({4, 6}), grey_line);
    EXPECT_EQ(picture.pixel({24, 7}), grey_line);
    EXPECT_EQ(overlay_of(map, {}, {32, 16}, {.collisions = false}).pixel({4, 6}), 0);
}

TEST(Overlay, IsTheSameWhenItIsDrawnInPieces) {
    for (const Orientation orientation : {Orientation::orthogonal, Orientation::isometric}) {
        Map map = map_with_collisions(orientation);
        map.add_tile_layer().fill({0, 0, 2, 2}, 1);
        ObjectLayer& layer = map.add_object_layer();
        layer.add({.name = "a long name", .x = 50, .y = 40, .shape = Shape::point});
        layer.add({.name = "tile", .tile = 1, .x = 10, .y = 30, .rotation = 20});
        layer.add({.x = 20, .y = 20, .width = 30, .height = 9, .rotation = 30, .shape = Shape::capsule});
        layer.add({.x = 40, .width = 21, .height = 30, .shape = Shape::ellipse});
        layer.add({.x = 5, .y = 5, .shape = Shape::polyline, .points = {{0, 0}, {70, 30}, {1e12, 31}}});
        layer.add({.x = NAN, .width = 5, .height = 5});
        const double zoom = orientation == Orientation::isometric ? 1.3 : 1;
        const Image whole = overlay_of(map, {.zoom = zoom}, {96, 48}, {.labels = true});
        EXPECT_FALSE(is_crop(overlay_of(map, {.zoom = zoom}, {96, 48}), whole, whole.rect())) << "there are no labels";
        for (std::int32_t piece = 0; piece < 18; ++piece) {
            const Rect part{piece % 6 * 16, piece / 6 * 16, 16, 16};
            const Camera camera{.view = Rect{-part.x, -part.y, 96, 48}, .zoom = zoom};
            EXPECT_TRUE(is_crop(overlay_of(map, camera, part.size(), {.labels = true}), whole, part));
        }
    }
}

TEST(TextObjects, AreDrawnAsThePainterDrawsThemAndCutToTheirBox) {
    const TextFormat format{
        .color = red, .underline = true, .wrap = true, .align = Align::right, .vertical_align = VerticalAlign::bottom};
    Map map;
    ObjectLayer& layer = map.add_object_layer();
    layer.add({.x = 3,
               .y = 4,
               .width = 90,
               .height = 24,
               .shape = Shape::text,
               .text = "Mind the gap",
               .text_format = std::make_shared<TextFormat>(format)});
    Image expected({100, 40}, Format::argb8888);
    Canvas canvas(expected);
    canvas.clip_to(Rect{3, 4, 90, 24});
    canvas.draw_text_box("Mind the gap", {3, 4, 90, 24},
                         {.font = Font::builtin_8x16(),
                          .ink = red,
                          .underline = true,
                          .align = Align::right,
                          .vertical_align = VerticalAlign::bottom});
    EXPECT_TRUE(is_crop(picture_of(map, {}, expected.size()), expected, expected.rect()));
    EXPECT_TRUE(shows(picture_of(map, {.angle = 90, .anchor = {40, 0}}, {40, 100}), {40, 100}, [&](int x, int y) {
        return expected.pixel({y, 39 - x});
    }));
    Image indexed(expected.size(), Palette{{0, 0, 0, 0}, white, red});
    Canvas(indexed).draw(map, {});
    EXPECT_TRUE(is_crop(indexed, expected, expected.rect()));
    EXPECT_FALSE(map.index_art());
    layer.show(0, false);
    EXPECT_TRUE(map.index_art());
}

TEST(TextObjects, CostTheirTextAndNotTheirBox) {
    Map map;
    ObjectLayer& layer = map.add_object_layer();
    layer.add({.width = 1e7, .height = 1e7, .shape = Shape::text, .text = "█"});
    EXPECT_EQ(picture_of(map, {}, {4, 4}).pixel({2, 2}), 0xff000000);
    const auto huge = std::make_shared<TextFormat>(TextFormat{.pixel_size = 4000});
    EXPECT_THAT(
        error_of([&] { return layer.add({.shape = Shape::text, .text = std::string(99, 'x'), .text_format = huge}); }),
        testing::HasSubstr("past the limit"));
    EXPECT_EQ(layer.objects().size(), 1);
}

} // namespace
} // namespace blitloom::test
