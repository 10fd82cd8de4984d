#include "export/export_fixture.hpp"
#include "export/players.hpp"

#include <blitloom/files.hpp>
#include <blitloom/map_overlay.hpp>

#include <zlib.h>

#include <fstream>
#include <iomanip>
#include <numeric>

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

TEST_F(Export, LeavesTheMapAsItWas) {
    Image art({2, 1}, Format::xrgb8888);
    art.set_pixel({1, 0}, 0xff00ff);
    Map map({.size = {1, 1}, .cell_size = {2, 1}});
    map.add_tileset({art, {.tile_size = {2, 1}, .key = 0xff00ff}});
    map.add_tile_layer("keyed").set({0, 0}, 1);
    ASSERT_EQ(still(map, {.time = 50}).format(), Format::indexed8);

    map.layer("keyed").blend = Blend::copy;
    Canvas canvas(art);
    canvas.clear(0x123456);
    canvas.draw(map, {0, 0});
    EXPECT_EQ(art.pixel({1, 0}), 0x123456);
    EXPECT_EQ(map.time(), 0);
}

TEST_F(Export, WritesEveryFormatAndStreamsTheSameBytes) {
    for (const ImageFormat format : {ImageFormat::png, ImageFormat::gif, ImageFormat::webp, ImageFormat::bmp}) {
        for (const bool few : {true, false}) {
            if (!can_save(format) || (format == ImageFormat::gif && !few)) {
                continue;
            }
            // Wide enough for several bands.
            const Map map = noise_map({few ? 1100 : 300, 5}, few);
            const std::string file = std::string("out") + extension(format);
            export_map(map, folder / file);
            EXPECT_TRUE(is_crop(load_image(folder / file), drawn_at_once(map, map.bounds()), map.bounds())) << file;
            std::string streamed;
            stream_map(map, [&](auto bytes) { streamed.append(bytes.begin(), bytes.end()); }, {.format = format});
            EXPECT_TRUE(streamed == folder.read(file)) << file;
        }
    }
}

TEST_F(Export, StoresNoAlphaOnlyWhereNoPixelNeedsIt) {
    Map map = noise_map({9, 7}, false);
    auto& back = map.layer<TileLayer>("back");
    back.fill({0, 0, 9, 7}, 2);
    const auto format_of = [&](const ExportOptions& options = {}) {
        const Image image = still(map, options);
        const Rect area = options.region.value_or(Rect{0, 0, image.width(), image.height()});
        EXPECT_TRUE(options.clip || is_crop(image, drawn_at_once(map, map.bounds()), area));
        return image.format();
    };
    EXPECT_EQ(format_of(), Format::xrgb8888);
    EXPECT_EQ(format_of({.region = Rect{-1, 0, 9, 9}}), Format::argb8888);
    EXPECT_EQ(format_of({.clip = Region{Rect{0, 0, 9, 9}}}), Format::argb8888);
    for (const std::uint32_t see_through : {0U, 8U}) {
        back.set({8, 6}, see_through);
        EXPECT_EQ(format_of(), Format::argb8888);
    }
    back.set({8, 6}, 1);
    map.layer("front").blend = Blend::copy;
    EXPECT_EQ(format_of(), Format::argb8888);
    map.layer("front").blend = Blend::normal;
    back.opacity = 0.5;
    EXPECT_EQ(format_of(), Format::argb8888);
}

TEST_F(Export, FitsTheSizeExactlyAndNeverEnlarges) {
    const Map map = noise_map({49, 20}, true);
    for (std::int32_t width = 1; width < 30; ++width) {
        EXPECT_EQ(still(map, {.fit = Size{width, 1000}, .smooth = false}).width(), width);
    }
    EXPECT_EQ(still(map, {.scale = {3, 3}, .fit = Size{1000, 80}}).size(), (Size{196, 80}));
    EXPECT_EQ(still(map, {.fit = Size{1000, 1000}}).size(), (Size{392, 160}));
}

TEST_F(Export, ManyLayersThatHideEachOtherAreTheMapDrawnAtOnce) {
    for (const bool few_colors : {true, false}) {
        Map map = noise_map({40, 30}, few_colors);
        for (std::int32_t i = 0; i < 6; ++i) {
            map.add_tile_layer().paste({3 * i, 2 * i, 20, 10},
                                       std::vector<Cell>(200, Cell(1 + static_cast<std::uint32_t>(i))));
        }
        EXPECT_TRUE(is_crop(still(map, {}), drawn_at_once(map, map.bounds()), map.bounds()));
    }
}

TEST_F(Export, AFileThatWasNotNamedReplacesOnlyAnUneditedExport) {
    const Map map = noise_map({2, 1}, true);
    for (const std::string ending : {".png", ".gif", ".webp", ".jpg", ".bmp"}) {
        if (!can_save(image_format_of("a" + ending).value())) {
            continue;
        }
        const auto attempt = [&](bool overwrite) {
            return error_of([&] {
                return export_map(map, folder / ("a" + ending), {.split = Size{8, 8}, .overwrite = overwrite});
            });
        };
        EXPECT_EQ(attempt(false), "no error");
        EXPECT_EQ(attempt(false), "no error");
        EXPECT_EQ(load_image(folder / ("a_1_0" + ending)).size(), (Size{8, 8}));
        std::string edited = folder.read("a_1_0" + ending);
        ++edited[edited.size() / 2];
        folder.write("a_1_0" + ending, edited);
        std::filesystem::remove(folder / ("a_0_0" + ending));
        EXPECT_THAT(attempt(false), HasSubstr("a_1_0" + ending + ": is in the way"));
        EXPECT_EQ(folder.read("a_1_0" + ending), edited);
        EXPECT_FALSE(std::filesystem::exists(folder / ("a_0_0" + ending)));
        EXPECT_EQ(attempt(true), "no error");
    }
}

#ifdef __linux__ // Elsewhere the zeros might take up a gigabyte.
TEST_F(Export, KnowsItsOwnOutputPastTheLimitOfAFileThatIsRead) {
    const std::vector<std::uint8_t> zeros(1 << 20);
    const uLong of_zeros = crc32_z(0, zeros.data(), zeros.size());
    uLong checksum = 0;
    for (std::uint64_t size = 0; size < io::max_file_bytes; size += zeros.size()) {
        checksum = crc32_combine(checksum, of_zeros, static_cast<z_off_t>(zeros.size()));
    }
    const std::filesystem::path piece = folder.write("a_0_0.png", "");
    std::filesystem::resize_file(piece, io::max_file_bytes);
    std::ofstream(piece, std::ios::app) << "blitloom #" << std::hex << std::setfill('0') << std::setw(8) << checksum;

    export_map(noise_map({2, 1}, true), folder / "a.png", {.split = Size{8, 8}});
    EXPECT_EQ(load_image(piece).size(), (Size{8, 8}));
}
#endif

TEST_F(Export, NoFrameIsTooShortForABrowser) {
    Image art({4, 1}, Format::xrgb8888);
    for (std::uint32_t x = 0; x < 4; ++x) {
        art.set_pixel({saturate(x), 0}, 0x40 * x);
    }
    Tileset tiles(art, {.tile_size = {1, 1}});
    tiles.tiles[0].animation = {{0, 100}, {1, 100}};
    tiles.tiles[2].animation = {{2, 110}, {3, 110}};
    Map map({.size = {2, 1}, .cell_size = {1, 1}});
    map.add_tileset(std::move(tiles));
    map.add_tile_layer().paste({0, 0, 2, 1}, std::vector<Cell>{1, 3});
    for (const ImageFormat format : animated_formats()) {
        for (const std::optional<int> step : {std::optional<int>(), std::optional(5)}) {
            export_map(map, folder / "film", {.frame_duration = step, .animate = true, .format = format});
            const std::vector<int> delays_played = play(folder.read("film")).delays;
            EXPECT_THAT(delays_played, testing::Each(testing::Gt(10))) << name(format);
            EXPECT_EQ(std::accumulate(delays_played.begin(), delays_played.end(), 0), 2200) << name(format);
        }
    }
}

TEST_F(Export, RendersIntoMemoryWhatItWouldWrite) {
    for (const bool few : {true, false}) {
        const Map map = noise_map({90, 70}, few);
        const Rect bounds{-9, 20, 800, 500};
        EXPECT_TRUE(is_crop(render_map(map, {.bounds = bounds}), drawn_at_once(map, bounds), {0, 0, 800, 500}));
        const ExportOptions options{.bounds = bounds, .background = white, .scale = {0.3, 0.3}, .trim = true};
        const Image written = still(map, options);
        EXPECT_TRUE(is_crop(render_map(map, options), written, written.rect()));
    }
}

TEST_F(Export, DrawsShapesAsOneOverlayAtTheScaleOfThePicture) {
    Map map = noise_map({90, 70}, true);
    ObjectLayer& marks = map.add_object_layer();
    marks.add({.name = "lake", .x = 30, .y = 40, .width = 500, .height = 450, .shape = Shape::ellipse});
    marks.add({.name = "start", .x = 300, .y = 190, .shape = Shape::point});
    for (const double scale : {1.0, 0.5}) {
        Image wanted = render_map(map, {.scale = {scale, scale}});
        Canvas canvas(wanted);
        draw_overlay(canvas, map, {.zoom = scale}, {.labels = true});
        EXPECT_FALSE(is_crop(still(map, {.scale = {scale, scale}}), wanted, wanted.rect()));
        const Rect region{9, 5, 340, 260};
        EXPECT_TRUE(is_crop(still(map, {.labels = true, .scale = {scale, scale}}), wanted, wanted.rect()));
        EXPECT_TRUE(is_crop(still(map, {.labels = true, .scale = {scale, scale}, .region = region}), wanted, region));
    }
}

TEST_F(Export, AMapWithShapesAndNoArtIsNeverBlank) {
    for (const double x : {5.0, -900.0}) {
        Map map = noise_map({4, 4}, true);
        map.add_object_layer().add({.x = x, .y = 5, .width = 9, .height = 9});
        EXPECT_TRUE(is_crop(still(map), drawn_at_once(map, map.bounds()), map.bounds()));
        map.layer("back").visible = false;
        map.layer<TileLayer>("front").fill({0, 0, 4, 4}, 0);
        EXPECT_NEAR(still(map, {.trim = true}).width(), 11, 2);
        still(map, {.shapes = false, .trim = true});
        EXPECT_TRUE(result.blank);
    }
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
    EXPECT_THAT(refusal({.scale = {50, 50}, .format = ImageFormat::bmp}), HasSubstr("the limit for BMP"));
    EXPECT_THAT(refusal({.frames = 2, .web = true}), HasSubstr("one still picture"));
    EXPECT_THAT(refusal({.time = -1}), HasSubstr("out of range"));
    EXPECT_THAT(folder.names(), ElementsAre());
}

} // namespace
} // namespace blitloom::test
