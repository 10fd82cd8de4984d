#include "sheets/aseprite_bytes.hpp"
#include "sheets/sheets.hpp"

#include <blitloom/image_file.hpp>

namespace blitloom::test::ase {
namespace {

// In the file's byte order, and as argb8888.
constexpr std::int64_t file_red = 0xff0000ff, file_green = 0xff00ff00, file_blue = 0xffff0000;
constexpr std::uint32_t red = 0xffff0000, green = 0xff00ff00, blue = 0xff0000ff;

SpriteSheet sheet_of(const Header& header, const std::vector<std::string>& frames) {
    return decode_sheet(file_bytes(file(header, frames)), "art.aseprite");
}

Pixels picture_of(const Header& header, const std::vector<std::string>& chunks) {
    return pixels_of(sheet_of(header, {frame(1, chunks)}).frame(0));
}

std::string red_green_blue() {
    return chunk(0x0004, numbers(1, {1, 0, 0, 3, 255, 0, 0, 0, 255, 0, 0, 0, 255}));
}

TEST(Aseprite, ShowsVisibleLayersOrTheNamedOnes) {
    const std::string bytes = file(
        {.width = 3}, {frame(1, {layer({"base"}), layer({.name = "hat", .flags = 0, .type = 1}),
                                 layer({.name = "feather", .level = 1}), layer({.name = "sketch", .flags = 65}),
                                 row({0, -1}, 4, {file_blue, file_red, file_red}),
                                 row({2, 1}, 4, {file_green, file_green, file_green}), row({3}, 4, {file_blue})})});
    const FileSource source = holding({{"a.ase", file_bytes(bytes)}});
    EXPECT_EQ(pixels_of(load_sheet("a.ase", source).frame(0)), (Pixels{red, red, 0}));
    EXPECT_EQ(load_image("a.ase", source).pixel({1, 0}), red);
    EXPECT_EQ(pixels_of(load_sheet_layers("a.ase", {"hat"}, source).frame(0)), (Pixels{0, green, green}));
    EXPECT_EQ(error_of([&] { return load_sheet_layers("a.ase", {"cap"}, source); }),
              "a.ase: there is no layer \"cap\"");
}

TEST(Aseprite, BlendsInEveryMode) {
    // (200, 100, 50) under (60, 120, 240), worked out from the modes' definitions.
    const Pixels expected{0x3c78f0, 0x2f2f2f, 0xd5adf3, 0xab5e5e, 0x3c6432, 0xc878f0, 0xffbdff,
                          0x150025, 0x5e5ee7, 0xb1606a, 0x8c14be, 0xa67ec4, 0x4e80e4, 0xd75f23,
                          0x4581f9, 0xbf5b29, 0xffdcff, 0x8c0000, 0xffd535};
    for (std::size_t mode = 0; mode < expected.size(); ++mode) {
        const SpriteSheet sheet =
            sheet_of({}, {frame(1, {layer({"a"}), layer({.name = "b", .mode = static_cast<int>(mode)}),
                                    row({0}, 4, {0xff3264c8}), row({1}, 4, {0xfff0783c})})});
        EXPECT_TRUE(shows(
            sheet.frame(0).sprite.pixels(), {1, 1}, [&](int, int) { return 0xff000000 | expected[mode]; }, 1))
            << mode;
    }
}

TEST(Aseprite, OrdersCelsByZIndexAndFadesAGroupAsOne) {
    EXPECT_EQ(picture_of(
                  {}, {layer({"a"}), layer({"b"}), row({.layer = 0, .z = 1}, 4, {file_red}), row({1}, 4, {file_blue})}),
              Pixels{red});

    const std::vector<std::string> group{layer({.name = "g", .type = 1, .opacity = 128}),
                                         layer({.name = "a", .level = 1}), layer({.name = "b", .level = 1}),
                                         row({1}, 4, {file_red}), row({2}, 4, {file_blue})};
    EXPECT_EQ(picture_of({.flags = 3}, group), Pixels{0x80000080});
    EXPECT_EQ(picture_of({.flags = 1}, group), Pixels{blue}) << "an older file's groups have no opacity";
    EXPECT_EQ(picture_of({.depth = 16}, {layer({"grey"}), row({.opacity = 51}, 2, {0xffff})}), Pixels{0x33333333});
}

TEST(Aseprite, StaysIndexedUnlessSomethingBlends) {
    const Header header{.width = 3, .depth = 8, .transparent = 1};
    const auto load = [&](const Layer& only) {
        return sheet_of(header, {frame(1, {red_green_blue(), layer(only), row({}, 1, {2, 1, 0})})}).frame(0);
    };
    const SheetFrame plain = load({"a"});
    EXPECT_EQ(plain.sprite.pixels().format(), Format::indexed8);
    EXPECT_EQ(plain.sprite.pixels().pixel({0, 0}), 2U);
    EXPECT_EQ(pixels_of(plain), (Pixels{blue, 0, red}));
    EXPECT_EQ(pixels_of(load({.name = "background", .flags = 9})), (Pixels{blue, green, red}));
    EXPECT_EQ(pixels_of(load({.name = "a", .opacity = 128})), (Pixels{0x80000080, 0, 0x80800000}));
}

TEST(Aseprite, LaysOutFlippedTiles) {
    const std::string tiles = stored(numbers(4, {0, 0, 0, 0, file_red, file_green, file_blue, 0}));
    const std::string tileset = chunk(0x2023, numbers(4, {0, 6, 2}) + numbers(2, {2, 2}) + zeros(16) + text("t") +
                                                  numbers(4, {std::ssize(tiles)}) + tiles);
    const auto laid = [&](std::int64_t cell) {
        return picture_of({2, 2}, {tileset, layer({.name = "map", .type = 2}),
                                   cel({.x = -2}, 3,
                                       numbers(2, {2, 1, 32}) + numbers(4, {255, 256, 512, 1024}) + zeros(10) +
                                           stored(numbers(4, {0, cell})))});
    };
    EXPECT_EQ(laid(1), (Pixels{red, green, blue, 0}));
    EXPECT_EQ(laid(1 + 256), (Pixels{green, red, 0, blue}));
    EXPECT_EQ(laid(1 + 512), (Pixels{blue, 0, red, green}));
    EXPECT_EQ(laid(1 + 256 + 1024), (Pixels{blue, red, 0, green}));
    EXPECT_EQ(laid(99), Pixels(4));
}

TEST(Aseprite, HasDurationsLinksTagsAndSlices) {
    const std::string tags = chunk(0x2018, numbers(2, {1}) + zeros(8) + numbers(2, {1, 2}) + numbers(1, {1}) +
                                               numbers(2, {1}) + zeros(10) + text("fall"));
    const std::string slice =
        chunk(0x2022, numbers(4, {2, 3, 0}) + text("body") + numbers(4, {0, 1, 0, 4, 4, 1, 1, 2, 2, 2, 3}) +
                          numbers(4, {2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}));
    const SpriteSheet sheet = sheet_of({.width = 2}, {frame(30, {layer({"a"}), row({}, 4, {file_red}), tags, slice}),
                                                      frame(0, {cel({.x = 1}, 1, numbers(2, {0}))}), frame(50, {})});
    EXPECT_EQ(pixels_of(sheet.frame(1)), (Pixels{0, red}));
    EXPECT_EQ(sheet.frame(1).duration, 70);
    EXPECT_EQ(&sheet.frame_at("fall", 49), &sheet.frame(2));
    EXPECT_EQ(&sheet.frame_at("fall", 9999), &sheet.frame(1));
    EXPECT_EQ(sheet.slice("body", 1).value_or(Slice()).center, (Rect{1, 1, 2, 2}));
    EXPECT_FALSE(sheet.slice("body", 2));
    EXPECT_EQ(sheet.frame(0).pivot, (Vec2{3, 3}));
}

TEST(Aseprite, RefusesWhatIsCutShortOrAsksTooMuch) {
    const std::string whole = file({}, {frame(1, {layer({"a"}), row({}, 4, {file_red})})});
    for (std::size_t length = 6; length < whole.size(); length += 7) {
        EXPECT_THAT(error_of([&] { return decode_sheet(file_bytes(whole.substr(0, length)), "a"); }),
                    testing::HasSubstr("cut short"));
    }
    const auto error = [](const Header& header, const std::vector<std::string>& frames) {
        return error_of([&] { return sheet_of(header, frames); });
    };
    EXPECT_THAT(error({}, {frame(1, {layer({"a"}), cel({}, 1, numbers(2, {0}))})}),
                testing::HasSubstr("links to a cel"));
    EXPECT_THAT(error({}, {frame(1, {layer({"a"}), cel({}, 2, numbers(2, {9999, 9999}) + stored("x"))})}),
                testing::HasSubstr("cut short"));
    EXPECT_THAT(error({16384, 16384}, {frame(1, {}), frame(1, {})}), testing::HasSubstr("limit of 268435456 pixels"));
}

} // namespace
} // namespace blitloom::test::ase
