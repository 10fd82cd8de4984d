// What must hold whatever a program does with a map: nothing half drawn, nothing dangling and nothing leaked.

#include "letters.hpp"
#include "support/pictures.hpp"
#include "tiles/cell_layer.hpp"

#include <blitloom/draw_list.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

Sprite one_pixel(std::uint32_t argb) {
    return Sprite({&argb, {1, 1}, 4, Format::argb8888});
}

/// Tiles 1 to 4 are letters, and 5 is in true colour.
Map mixed_map(bool infinite = false) {
    Map map({.size = {100, 1}, .cell_size = {1, 1}, .infinite = infinite});
    map.add_tileset(letter_tiles({"abcd"}, {1, 1}));
    map.add_tileset(Tileset(std::vector{one_pixel(0xff808080)}));
    map.add_tile_layer("ground").fill({0, 0, 100, 1}, 1);
    return map;
}

/// The message with which a list refuses a map. It must still make its other draws, and nothing of the map's.
std::string refusal_of(const Map& map, const Camera& camera = {}) {
    Image frame({2, 1}, Format::indexed8);
    DrawList list(frame);
    list.clear('.');
    std::string message = error_of([&] { list.draw(map, camera); });
    list.run();
    EXPECT_EQ(frame.pixel({0, 0}), message == "no error" ? 'a' : '.');
    return message;
}

TEST(MapMisuse, ThrowsBeforeAnythingIsDrawnOnScreenOrOff) {
    Map map = mixed_map();
    TileLayer& top = map.add_tile_layer("top");
    for (int round = 0; round < 2; ++round) {
        top.set({99, 0}, 5);
        EXPECT_EQ(refusal_of(map), "layer \"top\": true colour cannot be drawn onto an indexed image");
        EXPECT_THAT(refusal_of(map, {.x = -5000, .view = Rect{}}), HasSubstr("true colour"));
        top.set({99, 0}, 2);
        EXPECT_EQ(refusal_of(map), "no error");
    }
    top.opacity = 0.5;
    EXPECT_THAT(refusal_of(map), HasSubstr("takes no tint, opacity"));
    top.visible = false;

    ObjectLayer& objects = map.add_object_layer();
    objects.add({.tile = 2, .x = 9000, .opacity = 0.5});
    EXPECT_THAT(refusal_of(map), HasSubstr("no object with an opacity"));
    objects.show(0, false);
    objects.opacity = 0.5;
    EXPECT_EQ(refusal_of(map), "no error");
    map.add_image_layer("", one_pixel(0)).offset.x = 1e6;
    EXPECT_THAT(refusal_of(map), HasSubstr("true colour"));
}

TEST(MapMisuse, OfASpriteDrawsNothingOfTheMap) {
    const Map map = mixed_map();
    const MapSprite hero{.sprite = one_pixel(0xff808080), .position = {-900, 0}};
    Image frame({2, 1}, Format::indexed8);
    EXPECT_THAT(error_of([&] { Canvas(frame).draw(map.with({&hero, 1}), {}); }), HasSubstr("true colour"));
    EXPECT_EQ(frame.pixel({0, 0}), 0);
}

TEST(MapFaults, CountOnlyWhileTheyAreVisible) {
    Map map = mixed_map();
    Tileset lost = letter_tiles({"xyzw"}, {1, 1});
    lost.set_missing(1, 100, {1, 1}, Error(ErrorCode::io, "first"));
    lost.set_missing(2, 1, {3, 3}, Error(ErrorCode::io, "second"));
    lost.set_sprite(3, letter_sprite({"w"}));
    lost.tiles[0].animation = {{0, 10}, {2, 10}};
    EXPECT_EQ(lost.id_count(), 101);
    EXPECT_EQ(lost.tile_size(2), (Size{3, 3}));
    EXPECT_EQ(lost.missing(3), nullptr);
    EXPECT_TRUE(lost.sprite(1).empty());
    const std::uint32_t first = map.add_tileset(lost);

    GroupLayer& group = map.add_group();
    group.add_tile_layer().paste({50, 0, 3, 1}, std::vector<Cell>{first, first + 1, first + 100});
    group.add_object_layer().fault = Error(ErrorCode::bad_file, "third");
    EXPECT_EQ(map.faults().size(), 3);
    EXPECT_NE(refusal_of(map), "no error");
    group.remove(1);
    EXPECT_EQ(refusal_of(map), "second");
    group.opacity = 0;
    EXPECT_TRUE(map.faults().empty());
    EXPECT_EQ(refusal_of(map), "no error");
}

TEST(DrawListOfAMap, ShowsItAsItWasRecorded) {
    Image frame({2, 1}, Format::indexed8);
    DrawList list(frame);
    {
        Map map = mixed_map();
        list.draw(map, {});
        map.layer<TileLayer>("ground").set({0, 0}, 4);
    }
    list.run();
    EXPECT_EQ(frame.pixel({0, 0}), 'a');
}

TEST(MapCopy, IsIndependentOfTheOriginal) {
    Map world;
    Map inner = mixed_map();
    inner.add_object_layer("things").add({.name = "door", .tile = 2, .x = 1, .y = 1});
    world.root().add_map("inner", std::move(inner), {1, 0});
    world.warnings = {"careful"};
    Map copy = world.copy();
    copy.layer<TileLayer>("ground").set({0, 0}, 3);
    world.layer<ObjectLayer>("things").move(0, {2, 1});
    EXPECT_EQ(seen(world, {}, {4, 1})[0], ".aab");
    world = Map();
    EXPECT_EQ(seen(copy, {}, {4, 1})[0], ".cba");
    EXPECT_EQ(copy.warnings.size(), 1);
}

TEST(World, GivesItsTimeAndItsBlendToItsMaps) {
    const auto blinking = [] {
        Map map({.size = {1, 1}, .cell_size = {1, 1}});
        Tileset tiles = letter_tiles({"ab"}, {1, 1});
        tiles.tiles[0].animation = {{0, 100}, {1, 100}};
        map.add_tile_layer().set({0, 0}, map.add_tileset(tiles));
        return map;
    };
    Map world;
    world.set_time(150);
    MapLayer& placed = world.root().add_map("", blinking(), {});
    EXPECT_EQ(seen(world, {}, {1, 1})[0], "b");
    placed.map() = blinking();
    EXPECT_EQ(seen(world, {}, {1, 1})[0], "b");
    placed.blend = Blend::bit_xor;
    EXPECT_EQ(seen(world, {}, {1, 1})[0][0], 'b' ^ '.');
}

TEST(MapMemory, OfAnInfiniteLayerFollowsItsLiveCells) {
    Map map = mixed_map(true);
    auto& ground = map.layer<TileLayer>("ground");
    for (std::int32_t x = 100; x < 2000; ++x) {
        ground.set({x, 0}, 1);
        ground.set({x - 100, 0}, {});
    }
    EXPECT_EQ(detail::LayerAccess::cells(ground).store().blocks().size(), 7);
    EXPECT_EQ(seen(map, {1899, 0}, {2, 1})[0], ".a");
}

TEST(MapMemory, OfAnImageLayerGoesWithIt) {
    Map map;
    map.use_tiled_tint(true);
    Image frame({1, 1}, Format::argb8888);
    std::weak_ptr<const void> pixels;
    {
        const Sprite sprite = one_pixel(0x80404040);
        pixels = owner_of(sprite.pixels());
        map.add_image_layer("", sprite).tint = Color::rgb(0xff8000);
    }
    Canvas(frame).draw(map, {});
    map.root().remove(0);
    EXPECT_TRUE(pixels.expired());
}

TEST(Tileset, TilesShareTheirSheet) {
    const auto sheet = std::make_shared<const Image>(letter_image({"abcd"}));
    EXPECT_EQ(Tileset(sheet, {.tile_size = {2, 1}}).sprite(1).pixels().row(0), sheet->view().row(0) + 2);
}

TEST(TiledTint, IsTheSameForArtInEitherByteOrder) {
    const auto tinted = [](Format format) {
        Map map;
        map.use_tiled_tint(true);
        map.add_image_layer("", Sprite(convert(one_pixel(0x80402010).pixels(), format))).tint = Color::rgb(0xff80ff);
        Image frame({1, 1}, Format::argb8888);
        Canvas(frame).draw(map, {});
        return frame.pixel({0, 0});
    };
    EXPECT_EQ(tinted(Format::argb8888), 0x80602848);
    EXPECT_EQ(tinted(Format::abgr8888), 0x80602848);
}

} // namespace
} // namespace blitloom::test
