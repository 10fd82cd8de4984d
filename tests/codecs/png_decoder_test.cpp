#include "support/pictures.hpp"
#include "support/png_bytes.hpp"

#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

using testing::HasSubstr;

constexpr int channels_of_type[] = {1, 0, 3, 1, 2, 0, 4};

/// The raw samples of a test picture. Pixel (1, 0) comes again at (1, 8).
std::uint32_t png_sample(const PngShape& shape, std::uint32_t x, std::uint32_t y, int channel) {
    const std::uint32_t mixed = (x * 7 + y % 8 * 131 + static_cast<std::uint32_t>(channel) * 29 + 1) * 2654435761U;
    return mixed >> (32 - shape.depth);
}

std::string png_rows(const PngShape& shape) {
    struct Pass {
        std::uint32_t x, y, dx, dy;
    };
    const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                  {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    std::string rows;
    for (const Pass pass : shape.interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
        for (std::uint32_t y = pass.y; y < shape.height && pass.x < shape.width; y += pass.dy) {
            rows += '\0';
            int used = 0;
            for (std::uint32_t x = pass.x; x < shape.width; x += pass.dx) {
                for (int bit = 0; bit < channels_of_type[shape.type] * shape.depth; ++bit, ++used) {
                    const std::uint32_t sample = png_sample(shape, x, y, bit / shape.depth);
                    rows.append(used % 8 == 0 ? 1 : 0, '\0');
                    const std::uint32_t set = sample >> (shape.depth - 1 - bit % shape.depth) & 1U;
                    rows.back() = static_cast<char>(rows.back() | set << (7 - used % 8));
                }
            }
        }
    }
    return rows;
}

Color png_entry(std::uint32_t index, bool transparency) {
    const auto level = static_cast<std::uint8_t>(index);
    return {level, static_cast<std::uint8_t>(255 - level), 77, transparency && index < 2 ? level : std::uint8_t{255}};
}

/// With transparency, the colour of pixel (1, 0) is the key, or the first two entries of the palette are translucent.
std::string png_picture(const PngShape& shape, bool transparency) {
    std::string palette;
    std::string clear = shape.type == 3 ? std::string{0, 1} : "";
    for (std::uint32_t index = 0; shape.type == 3 && index < 1U << shape.depth; ++index) {
        palette += big_endian(premultiply(png_entry(index, false)), 3);
    }
    for (int channel = 0; shape.type != 3 && channel < channels_of_type[shape.type]; ++channel) {
        clear += big_endian(png_sample(shape, 1, 0, channel), 2);
    }
    return png_file(
        shape, (palette.empty() ? "" : png_chunk("PLTE", palette)) + (transparency ? png_chunk("tRNS", clear) : ""),
        zlib_stream(png_rows(shape)));
}

std::uint32_t png_expected(const PngShape& shape, bool transparency, std::uint32_t x, std::uint32_t y) {
    if (shape.type == 3) {
        return premultiply(png_entry(png_sample(shape, x, y, 0), transparency));
    }
    const int channels = channels_of_type[shape.type];
    const auto level = [&](int channel) {
        const std::uint32_t most = (1U << shape.depth) - 1;
        return static_cast<std::uint8_t>((png_sample(shape, x, y, channel) * 255 + most / 2) / most);
    };
    bool keyed = transparency;
    for (int channel = 0; channel < channels; ++channel) {
        keyed = keyed && png_sample(shape, x, y, channel) == png_sample(shape, 1, 0, channel);
    }
    const int step = channels >= 3 ? 1 : 0;
    const std::uint8_t alpha = channels % 2 == 0 ? level(channels - 1) : keyed ? 0 : 255;
    return premultiply({level(0), level(step), level(2 * step), alpha});
}

TEST(PngDecoder, ReadsEveryColourTypeAndDepth) {
    const std::pair<int, int> kinds[] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                         {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    for (const auto& [type, depth] : kinds) {
        for (const Size size : {Size{1, 1}, Size{3, 2}, Size{19, 11}}) {
            for (int variant = 0; variant < (type < 4 ? 4 : 2); ++variant) {
                const PngShape shape{static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height),
                                     depth, type, variant % 2 == 1};
                const bool transparency = variant >= 2;
                const Image image = decode_image(bytes_of(png_picture(shape, transparency)), "a.png");
                EXPECT_EQ(image.format() == Format::indexed8, type == 3);
                EXPECT_TRUE(
                    shows(image, size,
                          [&](std::uint32_t x, std::uint32_t y) { return png_expected(shape, transparency, x, y); }))
                    << "type " << type << ", depth " << depth << ", variant " << variant;
            }
        }
    }
}

TEST(PngDecoder, PremultipliesEveryLevelExactly) {
    const auto color = [](std::uint32_t x, std::uint32_t y) {
        Color result = Color::rgb(x << 16U | (255 - x) << 8U | (x ^ 85U));
        result.a = static_cast<std::uint8_t>(y);
        return result;
    };
    std::string rows;
    for (std::uint32_t i = 0; i < 256 * 256; ++i) {
        const Color pixel = color(i % 256, i / 256);
        rows.append(i % 256 == 0 ? 1 : 0, '\0') += big_endian(premultiply({pixel.r, pixel.g, pixel.b}) << 8U | pixel.a);
    }
    EXPECT_TRUE(shows(decode_image(bytes_of(png_file({256, 256}, "", zlib_stream(rows))), "a.png"), {256, 256},
                      [&](std::uint32_t x, std::uint32_t y) { return premultiply(color(x, y)); }));
}

TEST(PngDecoder, RefusesAFileThatIsCutShortOfItsPixels) {
    const std::string file = png_picture({19, 11, 8, 6}, false);
    // The end chunk takes the last 12 bytes.
    for (std::size_t size = 0; size < file.size() - 12; ++size) {
        EXPECT_THAT(error_of([&] { return decode_image(bytes_of(file).first(size), "a.png"); }),
                    testing::StartsWith("a.png: "));
    }
}

TEST(PngDecoder, RefusesDamagedPixels) {
    std::string file = png_picture({19, 11, 8, 6}, false);
    for (std::size_t at = 41; at < file.size() - 12; at += 7) {
        file[at] ^= 4;
        EXPECT_NE(error_of([&] { return decode_image(bytes_of(file), "a.png"); }), "no error") << at;
        file[at] ^= 4;
    }
}

TEST(PngDecoder, ChecksTheSizeBeforeAllocating) {
    const auto refusal = [](std::uint32_t width, std::uint32_t height) {
        return error_of([&] {
            return decode_image(bytes_of(png_file({width, height}, "", zlib_stream("x"))), "a.png");
        });
    };
    EXPECT_THAT(refusal(0, 5), HasSubstr("IHDR"));
    EXPECT_THAT(refusal(1'000'001, 1), HasSubstr("the limit is"));
    EXPECT_THAT(refusal(16385, 16384), HasSubstr("16385 x 16384"));
    EXPECT_THAT(refusal(16384, 16384), HasSubstr("cut short"));
}

TEST(PngDecoder, TakesAPaletteThatIsLongerThanItsIndicesReach) {
    const std::string chunks =
        png_chunk("PLTE", "abcdef" + std::string(762, 'x')) + png_chunk("tRNS", std::string(256, 9));
    const Image image = decode_image(bytes_of(png_file({2, 1, 1, 3}, chunks, zlib_stream({0, 0x40}))), "a.png");
    EXPECT_EQ(*image.palette(), (Palette{{'a', 'b', 'c', 9}, {'d', 'e', 'f', 9}}));
    EXPECT_EQ(image.pixel({1, 0}), 1);
}

TEST(PngDecoder, RefusesDamagedTransparency) {
    std::string file = png_picture({19, 11, 8, 2}, true);
    file[file.find("tRNS") + 5] ^= 1;
    EXPECT_THAT(error_of([&] { return decode_image(bytes_of(file), "a.png"); }), HasSubstr("CRC"));
}

TEST(PngDecoder, PassesOverWhatItDoesNotUse) {
    const PngShape shape{3, 2};
    const std::string bomb = zlib_stream(std::string(std::size_t{1} << 20U, 'x'));
    std::string chunks = png_chunk("gAMA", "bad") + png_chunk("iCCP", std::string("p\0\0", 3) + "not zlib") +
                         png_chunk("zTXt", std::string("k\0\0", 3) + bomb);
    for (int i = 0; i < 2000; ++i) {
        chunks += png_chunk("tEXt", std::string("k\0v", 3));
    }
    const Image image =
        decode_image(bytes_of(png_file(shape, chunks, zlib_stream(png_rows(shape))) + "padding"), "a.png");
    EXPECT_TRUE(
        shows(image, {3, 2}, [&](std::uint32_t x, std::uint32_t y) { return png_expected(shape, false, x, y); }));
}

} // namespace
} // namespace blitloom::test
