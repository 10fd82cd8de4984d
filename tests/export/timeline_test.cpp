#include "export/export_fixture.hpp"

namespace blitloom::test {
namespace {

using testing::ElementsAre;

/// One pixel for each animation, whose blue level is the id of the tile on show.
Map blinking_map(const std::vector<std::vector<AnimationFrame>>& animations) {
    Image sheet({8, 1}, Format::xrgb8888);
    for (std::uint32_t id = 0; id < 8; ++id) {
        sheet.set_pixel({saturate(id), 0}, id);
    }
    Tileset tiles(sheet, {.tile_size = {1, 1}});
    for (std::uint32_t id = 0; id < animations.size(); ++id) {
        tiles.tiles[id].animation = animations[id];
    }
    Map map({.size = {static_cast<std::int32_t>(animations.size()), 1}, .cell_size = {1, 1}});
    map.add_tileset(std::move(tiles));
    TileLayer& layer = map.add_tile_layer();
    for (std::uint32_t id = 0; id < animations.size(); ++id) {
        layer.set({saturate(id), 0}, id + 1);
    }
    return map;
}

std::string tiles_shown(const std::vector<Image>& images, int x = 0) {
    std::string ids;
    for (const Image& image : images) {
        ids += std::to_string(argb_at(image, x, 0) & 255U);
    }
    return ids;
}

TEST_F(Export, AnAnimationHasAFrameForEachChangeOfOneLoop) {
    Map map = blinking_map({{{1, 100}, {2, 100}}, {{3, 250}, {4, 50}}});
    const std::vector<Image> images = frames(map, {.animate = true});
    EXPECT_THAT(delays, ElementsAre(100, 100, 50, 50, 100, 100, 50, 50));
    EXPECT_EQ(tiles_shown(images, 0), "12112122");
    EXPECT_EQ(tiles_shown(images, 1), "33343334");

    EXPECT_EQ(tiles_shown(frames(map, {.time = 770, .animate = true})), "211212212");
    EXPECT_THAT(delays, ElementsAre(30, 50, 50, 100, 100, 50, 50, 100, 70));
    EXPECT_EQ(tiles_shown(frames(map, {.frame_duration = 100, .animate = true})), "121212");
    EXPECT_EQ(tiles_shown(frames(map, {.frames = 3, .frame_duration = 50, .animate = true})), "112");
    EXPECT_THAT(delays, ElementsAre(50, 50, 50));
}

TEST_F(Export, AnAnimationStaysShortWhateverTheRhythms) {
    Map still_life = blinking_map({{}});
    EXPECT_EQ(frames(still_life, {.animate = true}).size(), 1);
    Map halting = blinking_map({{{1, 30}, {2, 0}, {3, 30}}});
    EXPECT_EQ(tiles_shown(frames(halting, {.animate = true})), "12");
    Map out_of_step = blinking_map({{{1, 500}, {2, 509}}, {{3, 500}, {4, 523}}});
    EXPECT_EQ(tiles_shown(frames(out_of_step, {.animate = true})), "121");
    Map slow = blinking_map({{{1, 70'000}, {2, INT32_MAX}}});
    frames(slow, {.animate = true});
    EXPECT_THAT(delays, ElementsAre(70'000, 65'535'000));
    Map frantic = blinking_map({{{1, 11}, {2, 11}}, {{3, INT32_MAX}, {4, INT32_MAX}}});
    EXPECT_EQ(frames(frantic, {.animate = true}).size(), 1000);
}

TEST_F(Export, StillsAreNumberedAndTimedAsTmxrasterizers) {
    Map map = blinking_map({{{1, 100}, {2, 100}, {3, 100}}});
    std::vector<Image> images;
    for (const std::filesystem::path& file : export_map(map, folder / "out.png", {.frames = 4}).files) {
        images.push_back(load_image(file));
    }
    EXPECT_THAT(folder.names(), ElementsAre("out0.png", "out1.png", "out2.png", "out3.png"));
    EXPECT_EQ(tiles_shown(images), "1123");
}

TEST_F(Export, APanShowsWhatACameraSees) {
    Map map = noise_map({100, 60}, false);
    map.layer("front").parallax = {0.5, 0.25};
    for (const bool parallax : {false, true}) {
        const std::vector<Image> images = frames(
            map,
            {.region = Rect{10, 90, 401, 333}, .frames = 3, .animate = true, .pan = {300, -80}, .parallax = parallax});
        ASSERT_EQ(images.size(), 3);
        for (int i = 0; i < 3; ++i) {
            const Image seen = drawn_at_once(map, {10 + 150 * i, 90 - 40 * i, 401, 333}, parallax);
            EXPECT_TRUE(is_crop(images[static_cast<std::size_t>(i)], seen, seen.rect())) << i;
        }
    }
}

} // namespace
} // namespace blitloom::test
