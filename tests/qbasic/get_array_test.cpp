#include "art.hpp"

#include <blitloom/map.hpp>

namespace blitloom::qbasic {
namespace {

TEST(GetArray, EachLayoutByteForByte) {
    struct Case {
        std::vector<Mode> modes;
        Size size;
        Bytes indices;
        Bytes array;
    };
    using enum Mode;
    const Case cases[] = {
        {{screen2, screen3, screen4, screen11}, {9, 1}, {1, 0, 1, 1, 0, 0, 0, 1, 1}, {9, 0, 1, 0, 0xb1, 0x80}},
        {{screen1, tandy4}, {5, 2}, {3, 0, 1, 2, 1, 0, 0, 0, 3, 2}, {10, 0, 2, 0, 0xc6, 0x40, 0x03, 0x80}},
        {{tandy3, tandy5}, {3, 2}, {1, 15, 7, 8, 0, 2}, {12, 0, 2, 0, 0x1f, 0x70, 0x80, 0x20}},
        {{screen9_64k, screen10}, {3, 2}, {1, 2, 3, 2, 0, 1}, {3, 0, 2, 0, 0xa0, 0x60, 0x20, 0x80}},
        {{screen7, screen8, screen9, screen12},
         {3, 2},
         {1, 6, 15, 8, 0, 5},
         {3, 0, 2, 0, 0xa0, 0x60, 0x60, 0x20, 0x20, 0x00, 0x20, 0x80}},
        {{screen13}, {3, 1}, {7, 200, 255}, {24, 0, 1, 0, 7, 200, 255}},
    };
    for (const Case& one : cases) {
        for (const Mode mode : one.modes) {
            SCOPED_TRACE(info(mode).name);
            EXPECT_THAT(GetArray(image_of(one.size, one.indices), mode).bytes(), testing::ElementsAreArray(one.array));
            EXPECT_EQ(array_bytes(one.size, mode), one.array.size());
            EXPECT_EQ(indices_of(GetArrayView(one.array, mode).to_image()), one.indices);
        }
    }
}

TEST(GetArray, AgreesWithAPlainPackerAtEveryWidth) {
    std::mt19937 random(1);
    for (const ModeInfo& mode : modes) {
        for (int width = 1; width <= 140; ++width) {
            const Image image = noise({width, 3}, mode.mode, random);
            const Bytes plain = plain_array(image, mode.mode);
            const GetArrayView view(plain, mode.mode);
            ASSERT_EQ(join_set({&image, 1}, mode.mode), plain) << mode.name << ", width " << width;
            ASSERT_EQ(indices_of(view.to_image()), indices_of(image)) << mode.name << ", width " << width;
            ASSERT_EQ(view.point({width - 1, 2}), image.pixel({width - 1, 2}));
            ASSERT_EQ(view.point({width / 2, 1}), image.pixel({width / 2, 1}));
        }
    }
}

TEST(GetArray, SizeDependsOnTheMode) {
    EXPECT_EQ(dim_bound({10, 10}, Mode::screen13), 51U);
    EXPECT_EQ(dim_bound({10, 10}, Mode::screen12), 41U);
    EXPECT_EQ(dim_bound({10, 10}, Mode::screen1), 16U);
    EXPECT_EQ(dim_bound({10, 10}, Mode::screen2), 11U);
}

TEST(GetArray, DimBoundRoundsAnOddPixelCountUp) {
    EXPECT_EQ(dim_bound({3, 5}, Mode::screen13), 9U);
    const std::vector<std::int16_t> integers = GetArray(image_of({3, 5}, Bytes(15, 1)), Mode::screen13).integers();
    ASSERT_EQ(integers.size(), 10U);
    EXPECT_EQ(integers.back(), 1);
}

TEST(GetArray, ColoursFrom128SurviveASignedInteger) {
    const std::vector<std::int16_t> integers{16, 1, 5 + 200 * 256 - 65536};
    const GetArrayView array(integers, Mode::screen13);
    EXPECT_EQ(array.point({0, 0}), 5);
    EXPECT_EQ(array.point({1, 0}), 200);
    EXPECT_EQ(GetArray(array.pixels(), Mode::screen13).integers(), integers);
}

TEST(GetArray, PointReachesPast32767AndNeverTheNextRow) {
    Image image({320, 200}, Format::indexed8);
    image.set_pixel({319, 199}, 77);
    const GetArray array(image, Mode::screen13);
    EXPECT_EQ(array.point({319, 199}), 77);
    for (const Point outside : {Point{320, 0}, {-1, 1}, {0, 200}, {INT32_MAX, INT32_MAX}}) {
        EXPECT_THAT(error_of([&] { return array.point(outside); }), HasSubstr("has none at"));
    }
}

TEST(GetArray, Screen13IsUsedWhereItLies) {
    const Bytes bytes{16, 0, 2, 0, 1, 2, 3, 4};
    const GetArrayView array(bytes, Mode::screen13);
    EXPECT_EQ(array.pixels().row(1), &bytes[6]);
    EXPECT_THROW(std::ignore = GetArrayView(bytes, Mode::screen1).pixels(), Error);
}

TEST(GetArray, RefusesWhatIsNoArray) {
    const auto error = [](const Bytes& bytes) { return error_of([&] { return GetArrayView(bytes, Mode::screen13); }); };
    for (const Bytes& bytes :
         {Bytes{}, Bytes{8, 0, 1}, Bytes{0, 0, 1, 0, 5}, Bytes{8, 0, 0, 0}, Bytes{9, 0, 1, 0, 5, 5}}) {
        EXPECT_THAT(error(bytes), HasSubstr("a width and a height"));
    }
    EXPECT_THAT(error({0xf8, 0xff, 0xff, 0xff, 1}), HasSubstr("8191x65535 pixels, but has 5"));
    EXPECT_THAT(error_of([] { return array_bytes({8192, 1}, Mode::screen13); }), HasSubstr("cannot hold"));
    EXPECT_THAT(error_of([] {
                    return GetArray(image_of({2, 1}, {3, 4}), Mode::screen1);
                }),
                HasSubstr("(1, 0) has index 4"));
}

TEST(Set, SkipsPaddingAndZeroWordsAndStopsAtJunk) {
    const Bytes bytes = Bytes{8, 0, 1, 0, 7, 0xee} + Bytes{0, 0, 0, 0} + Bytes{16, 0, 1, 0, 0, 0} +
                        Bytes{8, 0, 2, 0, 3, 4} + Bytes{80, 0, 9, 0, 1, 2};
    const std::vector<GetArrayView> set = split_set(bytes, Mode::screen13);
    ASSERT_EQ(set.size(), 3U);
    EXPECT_EQ(indices_of(set[0].pixels()), Bytes{7});
    EXPECT_EQ(indices_of(set[1].pixels()), (Bytes{0, 0}));
    EXPECT_EQ(set[2].size(), (Size{1, 2}));
}

TEST(Set, WorksAsATileset) {
    const std::vector tiles{discs({10, 10}, Mode::screen7, 1), discs({10, 10}, Mode::screen7, 2)};
    const SpriteFile file({.data = join_set(tiles, Mode::screen7)}, "tiles");
    Map map({.size = {2, 1}, .cell_size = {10, 10}});
    map.add_tileset(Tileset(file.read(Mode::screen7).images));
    map.add_tile_layer().paste({0, 0, 2, 1}, std::vector<Cell>{2, 1});
    Image frame({10, 10}, Format::indexed8);
    Canvas(frame).draw(map, {3, 0});
    EXPECT_EQ(indices_of(frame.view({0, 0, 7, 10})), indices_of(tiles[1].view({3, 0, 7, 10})));
    EXPECT_EQ(indices_of(frame.view({7, 0, 3, 10})), indices_of(tiles[0].view({0, 0, 3, 10})));
}

} // namespace
} // namespace blitloom::qbasic
