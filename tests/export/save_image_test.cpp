#include "export/players.hpp"
#include "support/pictures.hpp"
#include "support/temp_dir.hpp"

#include <blitloom/canvas.hpp>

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

/// With `few` colours, all of them opaque or clear, a GIF can hold it exactly.
Image noise(Size size, Format format, bool few, std::mt19937& random) {
    const auto color = [&] {
        Color chosen = Color::rgb(static_cast<std::uint32_t>(random()) & (few ? 0xc0c0c0 : 0xffffff));
        chosen.a = random() % 2 == 0 ? 255 : few ? 0 : static_cast<std::uint8_t>(random());
        return chosen;
    };
    Palette palette;
    for (std::uint8_t index = 0; index < 200; ++index) {
        palette.set(index, color());
    }
    Image image(size, palette);
    for (std::int32_t i = 0; i < size.width * size.height; ++i) {
        image.set_pixel({i % size.width, i / size.width}, static_cast<std::uint32_t>(random()));
    }
    return format == Format::indexed8 ? image : convert(image, format);
}

TEST(SaveImage, KeepsNoiseOfEveryPixelFormatAndShape) {
    std::mt19937 random(1);
    for (const ImageFormat file : {ImageFormat::png, ImageFormat::gif, ImageFormat::webp, ImageFormat::bmp}) {
        for (std::size_t i = 0; can_save(file) && i < format_count; ++i) {
            const auto format = static_cast<Format>(i);
            const Size large = i % 2 == 0 ? Size{9000, 3} : Size{70, 1000};
            for (const Size size : {Size{1, 1}, Size{37, 5}, file == ImageFormat::png ? large : Size{66, 2}}) {
                const Image image = noise({size.width + 3, size.height}, format, file == ImageFormat::gif, random);
                const Rect part{2, 0, size.width, size.height};
                const Image read = file == ImageFormat::png
                                       ? written_and_read(image.view(part))
                                       : decode_image(encode_image(image.view(part), {.format = file}), "image");
                EXPECT_TRUE(is_crop(read, convert(image, Format::argb8888), part)) << name(file) << " " << name(format);
            }
        }
    }
}

TEST(SaveImage, ChecksumsTheBrightestRows) {
    Image image({2000, 70}, Format::argb8888);
    Canvas(image).clear(white);
    EXPECT_EQ(written_and_read(image).pixel({1999, 69}), 0xffffffff);
}

TEST(SaveImage, LossyFormatsComeNearAndFollowTheQuality) {
    Image image({96, 64}, Format::argb8888);
    for (std::uint32_t i = 0; i < 96 * 64; ++i) {
        image.set_pixel({saturate(i % 96), saturate(i / 96)}, 0xff000020 | i % 96 * 2 << 16U | i / 96 * 3 << 8U);
    }
    const auto original = [&](int x, int y) { return argb_at(image, x, y); };
    for (const ImageFormat format : {ImageFormat::jpeg, ImageFormat::webp, ImageFormat::gif}) {
        if (can_save(format)) {
            const std::vector<std::uint8_t> good = encode_image(image, {format, 95});
            EXPECT_TRUE(shows(decode_image(good, "image"), image.size(), original, 12)) << name(format);
            EXPECT_EQ(encode_image(image, {format, 5}).size() < good.size(), format != ImageFormat::gif);
        }
    }
    if (can_save(ImageFormat::jpeg)) {
        Canvas(image).clear(Color{255, 255, 255, 100});
        const Image read = decode_image(encode_image(image, {ImageFormat::jpeg}), "image");
        EXPECT_EQ(argb_at(read, 5, 5), 0xff646464);
    }
}

TEST(SaveImage, FollowsTheExtensionInAnyCase) {
    const TempDir folder;
    const Image image({2, 2}, Format::xrgb8888);
    for (const auto& [file, start] : {std::pair{"a.PNG", "\x89PNG"},
                                      {"a.bmp", "BM"},
                                      {"a.Gif", "GIF89a"},
                                      {"a.jpeg", "\xff\xd8"},
                                      {"a.webp", "RIFF"}}) {
        if (can_save(image_format_of(file).value())) {
            save_image(folder / file, image);
            EXPECT_THAT(folder.read(file), testing::StartsWith(start));
        } else {
            EXPECT_THAT(error_of([&, path = folder / file] { save_image(path, image); }),
                        testing::HasSubstr("built without"));
        }
    }
    EXPECT_THAT(error_of([&] { save_image(folder / "a.tga", image); }), testing::HasSubstr("a.tga: the extension"));
}

TEST(SaveAnimation, PlaysBackFramesThatOpenAndCloseHoles) {
    std::mt19937 random(2);
    const TempDir folder;
    std::vector<Image> images{noise({30, 20}, Format::argb8888, true, random)};
    for (std::int32_t i = 1; i < 9; ++i) {
        images.push_back(images.back());
        Canvas(images.back()).fill({3 * i, i, 5, 9}, i % 3 == 0 ? 0 : 0xff000000 | static_cast<std::uint32_t>(i));
    }
    std::vector<TimedImage> frames;
    frames.reserve(images.size());
    for (const Image& image : images) {
        frames.push_back({image, frames.empty() ? 1 : 40});
    }
    for (const ImageFormat format : animated_formats()) {
        save_animation(folder / "film", frames, {format});
        const Film film = play(folder.read("film"));
        ASSERT_EQ(film.frames.size(), images.size()) << name(format);
        for (std::size_t i = 0; i < images.size(); ++i) {
            EXPECT_TRUE(is_crop(film.frames[i], images[i], images[i].rect())) << name(format) << " " << i;
            EXPECT_EQ(film.delays[i], i > 0 ? 40 : format == ImageFormat::gif ? 20 : 11);
        }
    }
    EXPECT_THAT(error_of([&] { save_animation(folder / "a.bmp", frames); }), testing::HasSubstr("cannot be animated"));
    frames.push_back({images[0].view({0, 0, 1, 1})});
    EXPECT_THAT(error_of([&] { save_animation(folder / "a.png", frames); }), testing::HasSubstr("one size"));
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
