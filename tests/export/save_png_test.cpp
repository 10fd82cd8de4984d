#include "support/pictures.hpp"
#include "support/png_bytes.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/image_file.hpp>

#include <gmock/gmock.h>

#include <random>

namespace blitloom::test {
namespace {

Image written_and_read(const ConstImageView& image) {
    const std::vector<std::uint8_t> file = encode_png(image);
    EXPECT_EQ(png_frames({file.begin(), file.end()}).size(), 1);
    return decode_image(file, "a.png");
}

TEST(SavePng, KeepsEveryPremultipliedPixel) {
    Image image({256, 256}, Format::argb8888);
    for (std::uint32_t alpha = 0; alpha < 256; ++alpha) {
        for (std::uint32_t level = 0; level <= alpha; ++level) {
            image.view().row<std::uint32_t>(saturate(alpha))[level] = alpha << 24U | level << 16U | (alpha - level);
        }
    }
    EXPECT_TRUE(is_crop(written_and_read(image), image, image.rect()));
}

TEST(SavePng, KeepsNoiseInEveryFormatAndShape) {
    std::mt19937 random(1);
    for (const Format format : {Format::indexed8, Format::rgb565, Format::xrgb8888, Format::argb8888}) {
        for (const Size size : {Size{1, 1}, Size{37, 5}, Size{300, 300}, Size{11000, 3}}) {
            Image image({size.width + 3, size.height}, format);
            for (std::int32_t i = 0; i < image.width() * image.height(); ++i) {
                const auto value = static_cast<std::uint32_t>(random());
                image.set_pixel({i % image.width(), i / image.width()},
                                format == Format::argb8888 ? value | 0xff000000 : value);
                if (format == Format::indexed8 && i < 200) {
                    image.palette()->set(static_cast<std::uint8_t>(i), unpremultiply(value));
                }
            }
            const Rect part{2, 0, size.width, size.height};
            EXPECT_TRUE(is_crop(written_and_read(image.view(part)), image, part)) << name(format);
        }
    }
}

TEST(SavePng, KeepsIndicesWhateverTheirColours) {
    Image image({4, 1}, Palette{{1, 2, 3, 0}, {1, 2, 3, 0}, white});
    for (std::int32_t x = 0; x < 4; ++x) {
        image.set_pixel({x, 0}, static_cast<std::uint32_t>(x));
    }
    const TempDir folder;
    save_png(folder / "a.png", image);
    const Image read = load_image(folder / "a.png");
    EXPECT_THAT(std::vector(read.view().row(0), read.view().row(0) + 4), testing::ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(*read.palette(), (Palette{{1, 2, 3, 0}, {1, 2, 3, 0}, white, Color::rgb(0)}));
}

TEST(SavePng, ShrinksAGradient) {
    Image image({256, 256}, Format::xrgb8888);
    for (std::int32_t i = 0; i < 256 * 256; ++i) {
        image.set_pixel({i % 256, i / 256}, static_cast<std::uint32_t>(i));
    }
    EXPECT_LT(encode_png(image).size(), 5000);
}

TEST(SavePng, RefusesWhatAPngCannotHold) {
    const std::uint8_t index = 0;
    EXPECT_THROW(static_cast<void>(encode_png(Image())), Error);
    EXPECT_THROW(static_cast<void>(encode_png({&index, {1, 1}, 1, Format::indexed8})), Error);
}

} // namespace
} // namespace blitloom::test
