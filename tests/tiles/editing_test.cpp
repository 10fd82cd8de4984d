#include "letters.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

Map map_of_letters(const MapLayout& layout) {
    Map map(layout);
    map.add_tileset(letter_tiles({"abcd"}, {1, 1}));
    return map;
}

TEST(Editing, SetFillAndPasteShowInTheNextFrame) {
    for (const bool infinite : {false, true}) {
        Map map = map_of_letters({.size = {18, 2}, .cell_size = {1, 1}, .infinite = infinite});
        TileLayer& layer = map.add_tile_layer();
        EXPECT_EQ(seen(map, {14, 0}, {4, 2}), (Rows{"....", "...."}));
        layer.fill({0, 1, 18, 1}, 1);
        layer.paste({15, 0, 2, 2}, std::vector<Cell>{2, 3, 0, 4});
        layer.set({17, 0}, 4);
        EXPECT_EQ(seen(map, {14, 0}, {4, 2}), (Rows{".bcd", "a.da"}));
        EXPECT_EQ(layer.at({16, 0}), Cell(3));
        EXPECT_EQ(layer.at({-1, 1}), Cell());
        layer.wrap_y = true;
        EXPECT_EQ(layer.at({16, -16}), Cell(3));
    }
}

TEST(Editing, ABadEditNamesTheCauseAndChangesNothing) {
    Map map = map_of_letters({.size = {2, 2}, .cell_size = {1, 1}});
    TileLayer& layer = map.add_tile_layer();
    layer.fill({0, 0, 2, 2}, 1);
    EXPECT_EQ(error_of([&] { layer.assign({0, 0, 2, 2}, {2, 2, 5, 2}); }), "no tileset owns tile 5, in cell (0, 1)");
    EXPECT_EQ(error_of([&] { layer.assign({0, 0, 2, 2}, {2}); }), "1 cells do not fill an area of 2x2");
    EXPECT_THAT(error_of([&] { layer.set({2, 0}, 2); }), testing::HasSubstr("do not lie inside a layer of 2x2"));
    EXPECT_THAT(error_of([&] { map.add_tile_layer("", Size{1 << 15, 1 << 15}); }), testing::HasSubstr("limit"));
    EXPECT_THAT(error_of([&] { map.layer("absent").visible = false; }), testing::HasSubstr("\"absent\""));
    EXPECT_EQ(seen(map, {}, {2, 2}), (Rows{"aa", "aa"}));
}

TEST(Editing, AnInfiniteLayerHoldsCellsAtAnyDistance) {
    Map map = map_of_letters({.cell_size = {1, 1}, .infinite = true});
    TileLayer& layer = map.add_tile_layer();
    constexpr std::int32_t far = TileLayer::max_cells;
    layer.set({-far, far - 1}, 1);
    layer.set({far - 1, -far}, 2);
    EXPECT_EQ(layer.area(), (Rect{-far, -far, 2 * far, 2 * far}));
    EXPECT_EQ(seen(map, {-far - 1, far - 1}, {3, 1})[0], ".a.");
    EXPECT_THAT(error_of([&] { layer.set({far, 0}, 1); }), testing::HasSubstr("limit"));
}

TEST(Editing, TilesetsAreNumberedInTurnOrAsAsked) {
    Map map = map_of_letters({.size = {3, 1}, .cell_size = {1, 1}});
    Tileset sparse;
    sparse.set_sprite(2, letter_sprite({"x"}));
    sparse.tiles[2].type = "door";
    EXPECT_EQ(map.add_tileset(sparse), 5);
    map.add_tileset(MapTileset{Cell::max_tile - 2, std::make_shared<Tileset>(sparse)});
    map.add_tile_layer().assign({0, 0, 3, 1}, {4, 7, Cell::max_tile});
    EXPECT_EQ(seen(map, {}, {3, 1})[0], "dxx");
    EXPECT_EQ(map.tile(7).type, "door");
    EXPECT_EQ(map.tileset_of(6), nullptr);
    EXPECT_THAT(error_of([&] { return map.add_tileset(sparse); }), testing::HasSubstr("cannot start at"));
}

TEST(Editing, LayersOutliveAMoveOfTheirMap) {
    Map first = map_of_letters({.size = {2, 1}, .cell_size = {1, 1}});
    ImageLayer& sky = first.add_image_layer("sky", letter_sprite({"zz"}));
    TileLayer& ground = first.add_group("near").add_tile_layer("ground");
    Map second;
    second = std::move(first);
    ground.set({1, 0}, 2);
    sky.set_image(letter_sprite({"yy"}));
    EXPECT_EQ(seen(second, {}, {2, 1})[0], "yb");
    EXPECT_EQ(seen(ground, {}, {2, 1})[0], ".b");
    second.root().remove(0);
    EXPECT_EQ(seen(second, {}, {2, 1})[0], ".b");
    EXPECT_EQ(second.art().size(), 1);
}

TEST(Tileset, ASheetNeedsNoMarginOnItsFarSides) {
    const Tileset tiles(letter_image({"......", ".ab.cd", "......", ".ef.gh"}),
                        {.tile_size = {2, 1}, .margin = 1, .spacing = 1});
    EXPECT_EQ(tiles.id_count(), 4);
    EXPECT_EQ(tiles.sprite(3).pixels().pixel({1, 0}), 'h');
    EXPECT_TRUE(tiles.sprite(4).empty());
}

TEST(IndexArt, IsRefusedWhenThePictureWouldChange) {
    Image colors({3, 1}, Format::argb8888);
    colors.set_pixel({0, 0}, 0xff102030);
    colors.set_pixel({1, 0}, 0xff405060);
    Map map;
    ImageLayer& layer = map.add_image_layer("", Sprite(colors));
    EXPECT_FALSE(map.index_art(2));
    layer.opacity = 0.5;
    EXPECT_FALSE(map.index_art());
    layer.opacity = 1;
    EXPECT_EQ(map.index_art(3), (Palette{{0, 0, 0, 0}, Color::rgb(0x102030), Color::rgb(0x405060)}));
    colors.set_pixel({2, 0}, 0x80101010);
    layer.set_image(Sprite(colors));
    EXPECT_FALSE(map.index_art());
}

TEST(Properties, GiveTheFallbackForAnotherKindOfValue) {
    Properties properties;
    properties.set({.name = "size", .value = "3"});
    properties.set({.name = "size", .value = "2.5"});
    properties.set({.name = "glow", .value = "#80FF0001"});
    EXPECT_EQ(properties.number("size"), 2.5);
    EXPECT_EQ(properties.integer("size", -1), -1);
    EXPECT_EQ(properties.color("glow"), (Color{255, 0, 1, 128}));
    EXPECT_TRUE(properties.flag("glow", true));
    EXPECT_EQ(properties.text("absent", "none"), "none");
}

} // namespace
} // namespace blitloom::test
