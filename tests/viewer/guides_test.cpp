#include "viewer/map_guides.hpp"

#include <blitloom/canvas.hpp>

#include <gmock/gmock.h>

namespace blitloom::viewer {
namespace {

Map small_map(const MapLayout& layout) {
    Map map(layout);
    Tileset tiles(Image({64, 16}, Format::xrgb8888), {.tile_size = {16, 16}});
    tiles.name = "art";
    tiles.tiles[2].type = "Door";
    map.add_tileset(std::move(tiles));
    map.add_tile_layer("ground").fill({0, 0, layout.size.width, layout.size.height}, 1);
    return map;
}

std::vector<std::string> texts_of(const std::vector<Finding>& findings) {
    std::vector<std::string> texts(findings.size());
    std::ranges::transform(findings, texts.begin(), &Finding::text);
    return texts;
}

TEST(MapGuides, NamesTheTilesUnderAPixelFromTheFront) {
    Map map = small_map({.size = {4, 4}});
    TileLayer& things = map.add_group().add_tile_layer("things");
    things.set({0, 1}, {3, Flip::horizontal});
    things.parent()->offset = {32, 0};
    things.parallax = {1, 0.5};
    Map world;
    world.root().add_map("a.tmx", std::move(map), {100, 0});
    const MapGuides guides(world);
    const auto with_door = testing::ElementsAre(
        testing::EndsWith("of a.tmx"), "things: art tile 2 (gid 3) Door, flipped", "ground: art tile 0 (gid 1)");
    EXPECT_THAT(texts_of(guides.inspect({135, 20}, std::nullopt)), with_door);
    EXPECT_THAT(texts_of(guides.inspect({135, 50}, Vec2{0, 64})), with_door);
    things.parent()->visible = false;
    EXPECT_THAT(texts_of(guides.inspect({135, 20}, std::nullopt)),
                testing::ElementsAre("pixel 135,20  cell 2,1 of a.tmx", "ground: art tile 0 (gid 1)"));
    EXPECT_THAT(texts_of(guides.inspect({99, 20}, std::nullopt)), testing::ElementsAre("pixel 99,20"));
}

TEST(MapGuides, TheGridRunsWhereOneCellMeetsAnother) {
    const MapLayout base{.size = {6, 6}, .cell_size = {32, 24}};
    std::vector<MapLayout> layouts(6, base);
    layouts[1].orientation = Orientation::isometric;
    layouts[2].orientation = Orientation::oblique;
    layouts[2].skew = {8, 0};
    layouts[3].orientation = Orientation::staggered;
    layouts[4].orientation = layouts[5].orientation = Orientation::hexagonal;
    // Tiled picks the nearest centre, which follows the outline only of a regular hexagon.
    layouts[4].cell_size = {28, 32};
    layouts[5].cell_size = {32, 28};
    layouts[4].hex_side = layouts[5].hex_side = 16;
    layouts[5].stagger_x = layouts[5].stagger_even = true;
    for (const MapLayout& layout : layouts) {
        const Map map = small_map(layout);
        Image picture({250, 170}, Format::argb8888);
        Canvas canvas(picture);
        MapGuides(map).draw_grid(canvas, {1, {-5, -5}});
        const auto cell = [&](int x, int y) { return map.pixel_to_cell({x - 5, y - 5}); };
        const auto nearby = [](int x, int y, const auto& holds) {
            return std::ranges::any_of(std::array{-2, -1, 0, 1, 2},
                                       [&](int d) { return holds(x + d, y) || holds(x, y + d); });
        };
        const auto drawn = [&](int x, int y) { return picture.pixel({x, y}) != 0; };
        for (int y = 2; y < picture.height() - 2; y += 3) {
            for (int x = 2; x < picture.width() - 2; ++x) {
                const Point own = cell(x, y);
                if (drawn(x, y)) {
                    ASSERT_TRUE(nearby(x, y, [&](int i, int j) { return cell(i, j) != own; })) << x << "," << y;
                } else if (Rect{0, 0, 6, 6}.contains(own) && (cell(x + 1, y) != own || cell(x, y - 1) != own)) {
                    ASSERT_TRUE(nearby(x, y, drawn)) << name(layout.orientation) << " " << x << "," << y;
                }
            }
        }
    }
}

} // namespace
} // namespace blitloom::viewer
