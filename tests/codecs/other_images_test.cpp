#include "support/pictures.hpp"
#include <blitloom/files.hpp>

#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

/// Each holds the same 11 x 6 picture, in which pixel (x, y) has colour (x + 2y) % 16.
std::vector<std::uint8_t> sample_file(const std::string& name) {
    return io::read_file(BLITLOOM_SOURCE_DIR "/fuzz/seeds/images/" + name);
}

std::uint32_t sample_pixel(std::uint32_t x, std::uint32_t y) {
    const std::uint32_t index = (x + 2 * y) % 16;
    return 0xff000000 | index * 15 << 16U | (255 - index * 15) << 8U | index % 2 * 200;
}

/// The same with colour 3 clear.
std::uint32_t keyed(std::uint32_t x, std::uint32_t y) {
    return (x + 2 * y) % 16 == 3 ? 0 : sample_pixel(x, y);
}

std::string refusal_of(const std::vector<std::uint8_t>& file) {
    return error_of([&] { return decode_image(file, "art"); });
}

bool can_read(const std::string& name) {
    return (BLITLOOM_HAS_GIF != 0 || !name.ends_with("gif")) && (BLITLOOM_HAS_JPEG != 0 || !name.ends_with("jpg")) &&
           (BLITLOOM_HAS_WEBP * BLITLOOM_HAS_WEBPDEMUX != 0 || !name.ends_with("webp"));
}

std::vector<std::string> readable(std::vector<std::string> names) {
    std::erase_if(names, std::not_fn(can_read));
    return names;
}

const std::vector<std::string> indexed_samples =
    readable({"indexed.bmp", "nibbles.bmp", "top_down.bmp", "run_length.bmp", "indexed.pcx", "planar.pcx",
              "nibbles.pcx", "plain.gif", "interlaced.gif", "wide_codes.gif", "os2.bmp", "nibble_runs.bmp"});
const std::vector<std::string> true_color_samples =
    readable({"rgb.bmp", "unused_alpha.bmp", "rgb.pcx", "baseline.jpg", "progressive.jpg", "inks.jpg", "rgb565.bmp",
              "lossless.webp"});

TEST(OtherImages, SayWhichLibraryTheBuildLacks) {
    for (const std::string name : {"plain.gif", "baseline.jpg", "lossless.webp"}) {
        EXPECT_THAT(refusal_of(sample_file(name)), testing::HasSubstr(can_read(name) ? "no error" : "built without"));
    }
}

TEST(OtherImages, NeedNoEndMarker) {
    const std::pair<std::string, std::size_t> ends[] = {
        {"baseline.jpg", 2}, {"progressive.jpg", 2}, {"plain.gif", 2}, {"wide_codes.gif", 2}, {"run_length.bmp", 4}};
    for (const auto& [name, length] : ends) {
        const std::vector<std::uint8_t> file = sample_file(name);
        for (std::size_t cut = 1; can_read(name) && cut <= length; ++cut) {
            EXPECT_TRUE(shows(decode_image(std::span(file).first(file.size() - cut), name), {11, 6}, sample_pixel, 4));
        }
    }
}

TEST(OtherImages, ABmpNeedNotSayWhereItsPixelsStart) {
    for (const char* name : {"indexed.bmp", "nibbles.bmp", "run_length.bmp", "rgb.bmp", "rgb565.bmp"}) {
        std::vector<std::uint8_t> file = sample_file(name);
        file[10] = file[11] = 0;
        EXPECT_TRUE(shows(decode_image(file, name), {11, 6}, sample_pixel, 4)) << name;
    }
}

TEST(OtherImages, APcxOfTwoBitsMayHaveACgaPalette) {
    const auto colors = [](std::uint8_t version, std::vector<std::uint8_t> table) {
        std::vector<std::uint8_t> file{10, version, 1, 2, 0, 0, 0, 0, 3};
        file.resize(128);
        std::ranges::copy(table, file.begin() + 16);
        file[65] = file[66] = 1;
        file.push_back(0b00'01'10'11);
        const Image image = decode_image(file, "a");
        return std::array{argb_at(image, 0, 0), argb_at(image, 1, 0), argb_at(image, 2, 0), argb_at(image, 3, 0)};
    };
    using testing::ElementsAre;
    EXPECT_THAT(colors(2, {0x10, 0, 0, 0x00}), ElementsAre(0xff0000aa, 0xff00aa00, 0xffaa0000, 0xffaa5500));
    EXPECT_THAT(colors(5, {0x00, 0, 0, 0x60}), ElementsAre(0xff000000, 0xff55ffff, 0xffff55ff, 0xffffffff));
    EXPECT_THAT(colors(2, {0x00, 0, 0, 0x80}), ElementsAre(0xff000000, 0xff00aaaa, 0xffaa0000, 0xffaaaaaa));
    EXPECT_THAT(colors(5, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}),
                ElementsAre(0xff010203, 0xff040506, 0xff070809, 0xff0a0b0c));
}

#if BLITLOOM_HAS_WEBP && BLITLOOM_HAS_WEBPDEMUX
TEST(OtherImages, AnAnimatedWebpGivesItsFirstFrame) {
    EXPECT_TRUE(shows(decode_image(sample_file("animated.webp"), "a"), {11, 6}, keyed));
}
#endif

TEST(OtherImages, KeepTheirIndices) {
    for (const std::string& name : indexed_samples) {
        const Image image = decode_image(sample_file(name), name);
        ASSERT_EQ(image.format(), Format::indexed8) << name;
        EXPECT_EQ(image.pixel({3, 4}), 11) << name;
        EXPECT_TRUE(shows(image, {11, 6}, sample_pixel)) << name;
    }
}

TEST(OtherImages, KeepTheirColours) {
    for (const std::string& name : true_color_samples) {
        EXPECT_TRUE(shows(decode_image(sample_file(name), name), {11, 6}, sample_pixel,
                          name.ends_with("jpg") || name == "rgb565.bmp" ? 4 : 0))
            << name;
    }
}

#if BLITLOOM_HAS_GIF
TEST(OtherImages, AGifKeepsItsTransparencyAndItsPlaceOnTheScreen) {
    std::vector<std::uint8_t> file = sample_file("keyed.gif");
    EXPECT_TRUE(shows(decode_image(file, "a"), {11, 6}, keyed));

    const std::uint8_t descriptor[] = {',', 0, 0, 0, 0, 11};
    std::search(file.begin(), file.end(), std::begin(descriptor), std::end(descriptor))[1] = 2;
    file[6] = 14;
    EXPECT_TRUE(shows(decode_image(file, "a"), {14, 6},
                      [&](std::uint32_t x, std::uint32_t y) { return x < 2 || x > 12 ? 0 : keyed(x - 2, y); }));
}
#endif

TEST(OtherImages, ABmpHasAlphaWhereItsHeaderSaysSo) {
    EXPECT_TRUE(shows(decode_image(sample_file("alpha.bmp"), "a"), {11, 6}, keyed));
}

TEST(OtherImages, ABmpsRunsStayInsideThePicture) {
    std::vector<std::uint8_t> file = sample_file("run_length.bmp");
    file.resize(file[10]);
    // A jump by (9, 1), a run that is too long, and a jump past the top.
    file.insert(file.end(), {0, 2, 9, 1, 200, 5, 0, 2, 0, 200, 3, 3});
    EXPECT_TRUE(shows(decode_image(file, "a"), {11, 6},
                      [](int x, int y) { return sample_pixel(y == 4 && x >= 9 ? 5 : 0, 0); }));
}

#if BLITLOOM_HAS_GIF && BLITLOOM_HAS_JPEG
TEST(OtherImages, AreRefusedWhenTheirCodesEndBeforeThePicture) {
    std::vector<std::uint8_t> gif = sample_file("plain.gif");
    const std::uint8_t descriptor[] = {',', 0, 0, 0, 0, 11};
    std::search(gif.begin(), gif.end(), std::begin(descriptor), std::end(descriptor))[7] = 60;
    EXPECT_THAT(refusal_of(gif), testing::HasSubstr("damaged"));

    std::vector<std::uint8_t> jpeg = sample_file("baseline.jpg");
    jpeg.erase(jpeg.end() - 100, jpeg.end() - 2);
    EXPECT_THAT(refusal_of(jpeg), testing::HasSubstr("damaged"));
}
#endif

#if BLITLOOM_HAS_JPEG
TEST(OtherImages, AJpegMayHaveSpareBytesButNotEndlessScans) {
    std::vector<std::uint8_t> file = sample_file("progressive.jpg");
    const std::uint8_t start_of_scan[] = {0xff, 0xda};
    const std::uint8_t table[] = {0xff, 0xc4};
    file.insert(std::search(file.begin(), file.end(), std::begin(table), std::end(table)), {1, 2, 3});
    EXPECT_TRUE(shows(decode_image(file, "a"), {11, 6}, sample_pixel, 4));

    const auto scan = std::search(file.begin(), file.end(), std::begin(start_of_scan), std::end(start_of_scan));
    std::vector<std::uint8_t> first(scan, std::search(scan, file.end(), std::begin(table), std::end(table)));
    // A scan that leaves no bits for later may come again.
    first[13] = 0;
    file.erase(scan, file.end() - 2);
    for (int i = 0; i < 101; ++i) {
        file.insert(file.end() - 2, first.begin(), first.end());
    }
    EXPECT_THAT(refusal_of(file), testing::HasSubstr("100 scans"));
}
#endif

TEST(OtherImages, APcxMayBePaddedOrLeaveItsColoursToTheScreen) {
    std::vector<std::uint8_t> padded = sample_file("indexed.pcx");
    padded.resize(1024, 0x1a);
    EXPECT_TRUE(shows(decode_image(padded, "a"), {11, 6}, sample_pixel));

    std::vector<std::uint8_t> old = sample_file("planar.pcx");
    old[1] = 3;
    const Image image = decode_image(old, "a");
    EXPECT_EQ(argb_at(image, 1, 0), 0xff0000aa);
    EXPECT_EQ(argb_at(image, 6, 0), 0xffaa5500);
    EXPECT_EQ(argb_at(image, 10, 1), 0xffff5555);
}

TEST(OtherImages, AreNeverMisreadWhenCutShort) {
    for (const auto& names : {indexed_samples, true_color_samples}) {
        for (const std::string& name : names) {
            const std::vector<std::uint8_t> file = sample_file(name);
            const Image whole = decode_image(file, name);
            for (std::size_t size = 0; size < file.size(); ++size) {
                try {
                    ASSERT_TRUE(is_crop(decode_image(std::span(file).first(size), name), whole, whole.rect()))
                        << name << " cut to " << size;
                } catch (const Error& error) {
                    ASSERT_THAT(error.what(), testing::StartsWith(name + ": "));
                }
            }
        }
    }
}

TEST(OtherImages, AreRefusedForTheirSizeBeforeTheyAreDecoded) {
    const std::pair<const char*, std::vector<std::size_t>> high_bytes[] = {
        {"run_length.bmp", {19, 23}}, {"indexed.pcx", {9, 11}}, {"plain.gif", {7, 9}}};
    for (const auto& [name, places] : high_bytes) {
        std::vector<std::uint8_t> file = sample_file(name);
        file[places[0]] = file[places[1]] = 0x7f;
        EXPECT_THAT(refusal_of(file), testing::HasSubstr(can_read(name) ? "the limit is" : "built without")) << name;
    }
    EXPECT_THAT(refusal_of({}), testing::HasSubstr("empty"));
    EXPECT_THAT(refusal_of({'R', 'I', 'F', 'F'}), testing::HasSubstr("is not a PNG"));
}

} // namespace
} // namespace blitloom::test
