#include "letters.hpp"
#include "support/pictures.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace blitloom::test {
namespace {

Map map_of_objects(Tileset tiles, const std::vector<Object>& objects) {
    Map map({.size = {8, 8}, .cell_size = {2, 2}});
    map.add_tileset(std::move(tiles));
    ObjectLayer& layer = map.add_object_layer("things");
    for (const Object& object : objects) {
        layer.add(object);
    }
    return map;
}

TEST(Objects, StretchedTilesThatTouchLeaveNoSeam) {
    std::vector<Object> strip;
    for (std::uint32_t tile = 0; tile < 4; ++tile) {
        strip.push_back({.tile = tile + 1, .x = tile * 4.5, .y = 1, .width = 4.5, .height = 1});
    }
    Map map = map_of_objects(letter_tiles({"aaabbbcccddd"}, {3, 1}), strip);
    const std::string row = seen(map, {}, {19, 1})[0];
    EXPECT_EQ(row, "aaaaabbbbcccccdddd.");
    // A column that was drawn twice would cancel, or mix two letters.
    map.layer("things").blend = Blend::bit_xor;
    std::string toggled = seen(map, {}, {18, 1})[0];
    std::ranges::for_each(toggled, [](char& letter) { letter ^= '.'; });
    EXPECT_EQ(toggled, row.substr(0, 18));
}

TEST(Objects, TurnClockwiseAboutTheirPosition) {
    const auto turned = [](double degrees) {
        return seen(map_of_objects(letter_tiles({"ab"}, {2, 1}), {{.tile = 1, .x = 2, .y = 2, .rotation = degrees}}),
                    {}, {4, 4});
    };
    EXPECT_EQ(turned(0), (Rows{"....", "..ab", "....", "...."}));
    EXPECT_EQ(turned(90), (Rows{"....", "....", "..a.", "..b."}));
    EXPECT_EQ(turned(180), (Rows{"....", "....", "ba..", "...."}));
    EXPECT_EQ(turned(-90), (Rows{".b..", ".a..", "....", "...."}));
    EXPECT_EQ(turned(720), turned(0));
}

TEST(Objects, AlignmentChoosesThePointOnThePosition) {
    const auto aligned = [](Alignment alignment) {
        Tileset tiles = letter_tiles({"ab", "cd"}, {2, 2});
        tiles.object_alignment = alignment;
        return seen(map_of_objects(tiles, {{.tile = 1, .x = 2, .y = 2}}), {}, {4, 4});
    };
    EXPECT_EQ(aligned(Alignment::automatic), (Rows{"..ab", "..cd", "....", "...."}));
    EXPECT_EQ(aligned(Alignment::center), (Rows{"....", ".ab.", ".cd.", "...."}));
    EXPECT_EQ(aligned(Alignment::top_right), (Rows{"....", "....", "ab..", "cd.."}));
    EXPECT_EQ(aligned(Alignment::left), (Rows{"....", "..ab", "..cd", "...."}));
}

TEST(Objects, AStretchScalesTheTilesetsOffset) {
    Tileset tiles = letter_tiles({"ab"}, {2, 1});
    tiles.offset = {1, 0};
    const Map map = map_of_objects(tiles, {{.tile = {1, Flip::horizontal}, .y = 1, .width = 4}});
    EXPECT_EQ(seen(map, {}, {7, 1})[0], "..bbaa.");
}

TEST(Objects, FollowEdits) {
    Map map = map_of_objects(letter_tiles({"abc"}, {1, 1}), {{.name = "first", .tile = 1, .y = 1},
                                                             {.name = "mark", .width = 3, .height = 3},
                                                             {.name = "last", .tile = 2, .x = 1, .y = 1}});
    auto& layer = map.layer<ObjectLayer>("things");
    EXPECT_EQ(seen(map, {}, {3, 1})[0], "ab.");
    layer.move(0, {5000, 1});
    EXPECT_EQ(seen(map, {}, {3, 1})[0], ".b.");
    EXPECT_EQ(seen(map, {4999, 0}, {3, 1})[0], ".a.");
    layer.remove(0);
    layer.set(0, {.tile = 3, .x = -2000, .y = 1, .width = 2003});
    EXPECT_EQ(seen(map, {}, {4, 1})[0], "cbc.");
    layer.show(1, false);
    EXPECT_EQ(seen(map, {}, {4, 1})[0], "ccc.");
    EXPECT_EQ(layer.find("last"), &layer.objects()[1]);
    EXPECT_EQ(layer.find("first"), nullptr);
}

TEST(Objects, ABadEditChangesNothing) {
    Map map = map_of_objects(letter_tiles({"a"}, {1, 1}), {{.tile = 1, .y = 1}});
    auto& layer = map.layer<ObjectLayer>("things");
    EXPECT_EQ(error_of([&] { return layer.add({.tile = 2}); }), "no tileset owns tile 2");
    EXPECT_THAT(error_of([&] { layer.move(0, {std::nan(""), 0}); }), testing::HasSubstr("past the limit"));
    EXPECT_EQ(error_of([&] { layer.remove(1); }), "there is no object 1 in a layer of 1");
    EXPECT_EQ(layer.objects().size(), 1);
    EXPECT_EQ(seen(map, {}, {2, 1})[0], "a.");
}

} // namespace
} // namespace blitloom::test
