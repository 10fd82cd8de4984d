// The many ways in which programs lay pictures out in a file, each read with no mode given.
#include "art.hpp"

namespace blitloom::qbasic {
namespace {

Pictures read_data(const Bytes& data, std::uint16_t segment = 0x1234) {
    return SpriteFile({segment, 0, data}, "x").read();
}

void expect_images(const Pictures& pictures, const std::vector<Image>& images) {
    ASSERT_EQ(pictures.images.size(), images.size());
    for (std::size_t i = 0; i < images.size(); ++i) {
        EXPECT_EQ(pictures.images[i].size(), images[i].size()) << "image " << i;
        EXPECT_TRUE(indices_of(pictures.images[i]) == indices_of(images[i])) << "image " << i;
    }
}

Bytes ramp_levels() {
    Bytes levels;
    for (int index = 0; index < 256; ++index) {
        levels =
            std::move(levels) + Bytes{static_cast<std::uint8_t>(index / 4), static_cast<std::uint8_t>(index % 64), 63};
    }
    return levels;
}

Bytes longs(std::initializer_list<std::uint32_t> values) {
    Bytes bytes;
    for (const std::uint32_t value : values) {
        for (int shift = 0; shift < 32; shift += 8) {
            bytes.push_back(static_cast<std::uint8_t>(value >> shift));
        }
    }
    return bytes;
}

Pictures read_freebasic(const Bytes& data, const Bytes& levels = {}) {
    return SpriteFile(decode_bsave(Bytes{0xfe} + longs({static_cast<std::uint32_t>(data.size())}) + data + levels, "x"),
                      "x")
        .read();
}

TEST(Layouts, SlotsWithJunkAfterEachImage) {
    std::mt19937 random(1);
    for (const Mode mode : {Mode::screen12, Mode::screen13}) {
        std::vector<Image> images;
        Bytes data;
        for (unsigned seed = 0; seed < 9; ++seed) {
            images.push_back(discs({static_cast<int>(21 + seed % 3), 24}, mode, seed));
            data = std::move(data) + plain_array(images.back(), mode);
            data = std::move(data) + indices_of(noise({40, 1}, Mode::screen13, random));
            data.resize(std::size_t{seed + 1} * 640);
        }
        expect_images(read_data(data), images);
    }
}

TEST(Layouts, ValuesAndThenImagesAtScatteredOffsets) {
    const std::vector images{discs({60, 40}, Mode::screen12), discs({45, 31}, Mode::screen12, 2)};
    // The first two values are the header of an image that would cover the rest.
    const Bytes data = Bytes{112, 0, 39, 0, 99, 0} + plain_array(images[0], Mode::screen12) + Bytes{7, 7, 9, 1, 0, 0} +
                       plain_array(images[1], Mode::screen12) + Bytes(200);
    expect_images(read_data(data), images);
}

TEST(Layouts, AFontOf94Glyphs) {
    std::vector<Image> glyphs;
    Bytes data{55, 0, 4, 0};
    for (unsigned code = 0; code < 94; ++code) {
        const Size size{static_cast<int>(2 + code % 11), 13};
        glyphs.push_back(code % 13 == 5 ? image_of(size, {}) : discs(size, Mode::screen2, code));
        data = std::move(data) + plain_array(glyphs.back(), Mode::screen12);
        data.resize(4 + std::size_t{code + 1} * 110);
    }
    expect_images(read_data(data), glyphs);
}

TEST(Layouts, APaletteInTheSameArray) {
    const Image image = discs({40, 30}, Mode::screen13);
    const Image screen = discs({320, 200}, Mode::screen13);
    const Bytes array = plain_array(image, Mode::screen13);
    const std::tuple<Bytes, std::uint16_t, const Image*> files[] = {
        {array + ramp_levels(), 0x1234, &image},
        {ramp_levels() + array, 0x1234, &image},
        {indices_of(screen) + ramp_levels(), 0xa000, &screen},
        {ramp_levels() + indices_of(screen), 0x1234, &screen},
    };
    for (const auto& [data, segment, expected] : files) {
        const Pictures pictures = read_data(data, segment);
        expect_images(pictures, {*expected});
        EXPECT_EQ(pictures.colors, ColorSource::embedded);
        EXPECT_EQ((*pictures.images.at(0).palette())[85], (Color{85, 85, 255}));
    }
}

TEST(Layouts, StalePixelsAreNoPalette) {
    const Bytes data =
        plain_array(discs({80, 60}, Mode::screen13), Mode::screen13) + indices_of(discs({32, 24}, Mode::screen1));
    EXPECT_EQ(SpriteFile({.data = data}, "x").read(Mode::screen13).colors, ColorSource::mode);
}

TEST(Layouts, FreeBasicImages) {
    const Bytes newer = longs({7, 1, 3, 2, 16, 0, 0, 0}) + Bytes{1, 2, 3} + Bytes(13) + Bytes{4, 5, 6} + Bytes(13);
    const Bytes older{2 * 8 + 1, 0, 1, 0, 8, 9};
    expect_images(read_freebasic(newer + older), {image_of({3, 2}, {1, 2, 3, 4, 5, 6}), image_of({2, 1}, {8, 9})});

    const Image colors = read_freebasic(longs({7, 4, 2, 1, 16, 0, 0, 0, 0xff102030, 0x80ff0000, 0, 0})).images.at(0);
    EXPECT_EQ(colors.pixel({0, 0}), 0xff102030);
    EXPECT_EQ(colors.pixel({1, 0}), 0x80800000);
    const Image same_as_qbasic = discs({40, 30}, Mode::screen13);
    expect_images(read_freebasic(plain_array(same_as_qbasic, Mode::screen13)), {same_as_qbasic});
}

TEST(Layouts, FreeBasicScreens) {
    const Image picture = discs({640, 200}, Mode::screen13);
    const Pictures indexed = read_freebasic(indices_of(picture), ramp_levels());
    expect_images(indexed, {picture});
    EXPECT_EQ((*indexed.images.at(0).palette())[85], (Color{85, 85, 255}));
    const Image high_color = read_freebasic(indices_of(picture)).images.at(0);
    EXPECT_EQ(high_color.size(), (Size{320, 200}));
    EXPECT_EQ(high_color.format(), Format::rgb565);
    EXPECT_FALSE(is_bsave(bytes_of("\xfe a protected program")));
}

} // namespace
} // namespace blitloom::qbasic
