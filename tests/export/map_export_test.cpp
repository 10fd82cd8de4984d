#include "export/export_fixture.hpp"

namespace blitloom::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Export, IsTheMapDrawnAtOnceAndTheSameFileOnAnyThreads) {
    for (const bool few : {true, false}) {
        Map map = noise_map({90, 70}, few);
        map.layer("front").offset = {-3, 5};
        map.layer("front").parallax = {0.5, 0.5};
        const Image whole = drawn_at_once(map, map.bounds());
        const Image image = still(map, {.threads = 1});
        EXPECT_TRUE(is_crop(image, whole, {0, 0, 723, 565}));
        EXPECT_EQ(image.format(), few ? Format::indexed8 : Format::argb8888);
        const std::string file = folder.read("out.png");
        for (const int threads : {0, 3, 1000}) {
            export_map(map, folder / "out.png", {.threads = threads});
            EXPECT_TRUE(folder.read("out.png") == file) << threads;
        }
    }
}

TEST_F(Export, ASparseWorldIsThePictureOfAllItsMaps) {
    Map world;
    for (const Point at : {Point{-70, -9}, Point{990, 30}, Point{1003, 500}, Point{3100, 1100}}) {
        Map& map = world.root().add_map("", noise_map({6, 5}, false), at).map();
        map.layer("front").offset = {-40.5, 33.5};
    }
    const Image whole = drawn_at_once(world, world.bounds());
    EXPECT_TRUE(is_crop(still(world), whole, whole.rect()));

    Map flat({.size = {1, 1}, .cell_size = whole.size()});
    flat.root().add_image_layer("", Sprite(whole));
    for (const ExportOptions& options :
         {ExportOptions{.scale = {0.07, 0.07}}, ExportOptions{.scale = {0.1, 0.1}, .smooth = false},
          ExportOptions{.background = white, .scale = {0.1, 0.1}}}) {
        const Image wanted = still(flat, options);
        EXPECT_TRUE(is_crop(still(world, options), wanted, wanted.rect()));
    }
}

TEST_F(Export, FindsTheFilterThatSuitsALargePicture) {
    // A row repeats nothing by itself, and differs from the row above by a constant.
    std::mt19937 random(3);
    Image art({4096, 16}, Format::xrgb8888);
    for (std::int32_t x = 0; x < art.width(); ++x) {
        const auto start = static_cast<std::uint32_t>(random() & 0x7f);
        for (std::int32_t y = 0; y < art.height(); ++y) {
            art.set_pixel({x, y}, start + static_cast<std::uint32_t>(y) * 0x10101);
        }
    }
    Map map({.size = {1, 64}, .cell_size = art.size()});
    map.add_tileset({art, {.tile_size = art.size()}});
    map.add_tile_layer().fill({0, 0, 1, 64}, 1);
    const Image image = still(map);
    EXPECT_TRUE(is_crop(art, image, {0, 1008, 4096, 16}));
    EXPECT_LT(folder.read("out.png").size(), 4096 * 1024 / 4);
}

TEST_F(Export, MakesAPictureAHundredThousandPixelsWide) {
    Map map = noise_map({12500, 1}, false);
    const Rect end{99'000, 0, 1000, 8};
    const Image image = still(map);
    ASSERT_EQ(image.size(), (Size{100'000, 8}));
    EXPECT_TRUE(is_crop(drawn_at_once(map, end), image, end));
}

TEST_F(Export, ARegionFarFromTheMapIsTransparent) {
    Map map = noise_map({4, 4}, true);
    for (const std::int32_t far : {INT32_MIN, -40, 32, INT32_MAX}) {
        const Image image = still(map, {.background = white, .region = Rect{far, far, 40, 40}, .parallax = true});
        EXPECT_TRUE(shows(image, {40, 40}, [](int, int) { return 0U; }));
    }
}

TEST_F(Export, TheBackgroundLiesUnderTheMapAlone) {
    for (const Color color : {Color::rgb(0x123456), Color{200, 100, 50, 128}}) {
        for (const bool few : {true, false}) {
            Map map = noise_map({6, 5}, few);
            Image whole({48, 40}, Format::argb8888);
            Canvas canvas(whole);
            canvas.clear(color);
            canvas.draw(map, {0, 0});
            const Rect region{-5, 3, 60, 50};
            EXPECT_TRUE(is_crop(still(map, {.background = color, .region = region}), whole, region));
        }
    }
}

TEST_F(Export, AClipCountsFromTheCornerOfTheOutput) {
    const Region clip{{-5, 2, 20, 9}, {10, 5, 7, 300}, {30, 30, 1, 1}, {INT32_MAX, 0, 5, 5}};
    for (const double scale : {1.0, 0.7, 2.0}) {
        Map map = noise_map({9, 9}, scale > 1);
        ExportOptions options{.background = white, .scale = {scale, scale}, .region = Rect{7, -3, 40, 50}};
        const Image whole = still(map, options);
        options.clip = clip;
        EXPECT_TRUE(shows(still(map, options), {40, 50}, [&](int x, int y) {
            return clip.contains({x, y}) ? argb_at(whole, x, y) : 0;
        }));
        options.clip = Region();
        EXPECT_TRUE(shows(still(map, options), {40, 50}, [](int, int) { return 0U; }));
    }
}

TEST_F(Export, TrimsToTheContentWhateverTheBackground) {
    for (const bool few : {true, false}) {
        Map map = noise_map({100, 100}, few);
        map.layer("back").visible = false;
        auto& front = map.layer<TileLayer>("front");
        front.fill({0, 0, 100, 100}, 0);
        EXPECT_EQ(still(map, {.trim = true}).size(), (Size{1, 1}));
        EXPECT_TRUE(result.blank);

        for (const Point place : {Point{50, 2}, Point{3, 40}, Point{70, 41}, Point{20, 90}}) {
            front.set(place, 1);
        }
        const Image whole = still(map, {.background = white});
        const Rect content{24, 16, 544, 712};
        EXPECT_TRUE(
            is_crop(still(map, {.background = white, .region = Rect{-9, 5, 999, 999}, .trim = true}), whole, content));
        EXPECT_EQ(result.area, content);
        EXPECT_FALSE(result.blank);
    }
}

TEST_F(Export, SplitsIntoAGrid) {
    Map map = noise_map({10, 7}, false);
    const Image whole = drawn_at_once(map, map.bounds());
    EXPECT_EQ(export_map(map, folder / "a.b.png", {.split = Size{32, 30}}).files.size(), 6);
    EXPECT_THAT(folder.names(),
                ElementsAre("a.b_0_0.png", "a.b_0_1.png", "a.b_1_0.png", "a.b_1_1.png", "a.b_2_0.png", "a.b_2_1.png"));
    EXPECT_TRUE(is_crop(load_image(folder / "a.b_1_0.png"), whole, {32, 0, 32, 30}));
    EXPECT_TRUE(is_crop(load_image(folder / "a.b_2_1.png"), whole, {64, 30, 16, 26}));
}

TEST_F(Export, WritesNoFileIfAnyWouldBeASource) {
    Map map = noise_map({4, 4}, true);
    map.sources = {folder.write("out1_1_0.png", "art")};
    EXPECT_THAT(error_of([&] {
                    return export_map(map, folder / "out.png", {.split = Size{16, 16}, .frames = 2});
                }),
                HasSubstr("refusing to overwrite the input"));
    EXPECT_THAT(folder.names(), ElementsAre("out1_1_0.png"));
    EXPECT_EQ(folder.read("out1_1_0.png"), "art");
}

TEST_F(Export, ReportsProgressAndCanBeStoppedThere) {
    Map map = noise_map({100, 100}, false);
    std::vector<double> shares;
    export_map(map, folder / "out.png", {.trim = true, .progress = [&](double share) { shares.push_back(share); }});
    EXPECT_GT(shares.size(), 10);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);

    folder.write("out.png", "old");
    const auto stop = [](double share) { return share > 0.5 ? throw std::runtime_error("stop") : void(); };
    EXPECT_THROW(export_map(map, folder / "out.png", {.time = 70, .threads = 4, .progress = stop}), std::runtime_error);
    EXPECT_THAT(folder.names(), ElementsAre("out.png"));
    EXPECT_EQ(folder.read("out.png"), "old");
    EXPECT_EQ(map.time(), 0);
}

TEST_F(Export, RefusesWhatIsPastTheLimits) {
    Map map = noise_map({100, 100}, true);
    const auto refusal = [&](const ExportOptions& options) {
        return error_of([&] { return export_map(map, folder / "out.png", options); });
    };
    EXPECT_THAT(refusal({.scale = {1251, 1}}), HasSubstr("1000000 a side"));
    EXPECT_THAT(refusal({.scale = {1000, 1000}}), HasSubstr("pixels drawn or written"));
    EXPECT_THAT(refusal({.scale = {2, 2}, .frames = 100'000}), HasSubstr("in 100000 frames"));
    EXPECT_THAT(refusal({.scale = {0, 1}}), HasSubstr("the scale"));
    EXPECT_THAT(refusal({.scale = {1, NAN}}), HasSubstr("the scale"));
    EXPECT_THAT(refusal({.region = Rect{0, 0, 0, 5}}), HasSubstr("at least one pixel"));
    EXPECT_THAT(refusal({.split = Size{1, 1}}), HasSubstr("640000 pictures"));
    EXPECT_THAT(refusal({.frames = INT32_MAX}), HasSubstr("the limit"));
    EXPECT_THAT(refusal({.time = -1}), HasSubstr("out of range"));
    EXPECT_THAT(folder.names(), ElementsAre());
}

} // namespace
} // namespace blitloom::test
