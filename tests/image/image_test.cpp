#include "draw/pictures.hpp"

#include <blitloom/canvas.hpp>

#include <gtest/gtest.h>

#include <climits>

namespace blitloom::test {
namespace {

TEST(Color, SurvivesPremultiplyingBackAndForth) {
    for (std::uint32_t alpha = 0; alpha < 256; ++alpha) {
        for (std::uint32_t channel = 0; channel <= alpha; ++channel) {
            const std::uint32_t pixel = alpha << 24U | channel * 0x010101U;
            ASSERT_EQ(premultiply(unpremultiply(pixel)), pixel);
        }
    }
}

TEST(Color, WidensByRepeatingBitsAndNarrowsByDroppingThem) {
    EXPECT_EQ(to_color(0xffff, Format::rgb565), white);
    EXPECT_EQ(to_color(0x8410, Format::rgb565), Color::rgb(0x848284));
    EXPECT_EQ(to_pixel(Color::rgb(0x0f070f), Format::rgb565), 0x0821U);
    EXPECT_EQ(error_of([] { static_cast<void>(to_pixel(white, Format::indexed8)); }), ErrorCode::format_mismatch);
}

TEST(Palette, CyclesARange) {
    const Color a = Color::rgb(1);
    const Color b = Color::rgb(2);
    const Color clear{3, 3, 3, 0};
    Palette palette{white, a, b, clear};
    palette.cycle(1, 3);
    EXPECT_EQ(palette, (Palette{white, clear, a, b}));
    palette.cycle(1, 3, -4);
    EXPECT_EQ(palette, (Palette{white, a, b, clear}));
    EXPECT_FALSE(palette.opaque());
    palette.set(3, a);
    EXPECT_TRUE(palette.opaque());
    EXPECT_EQ(palette[200], Color::rgb(0));
}

TEST(View, ReadsBottomUpAndPaddedRows) {
    const std::array<std::uint16_t, 6> words{1, 2, 0, 3, 4, 0};
    const ConstImageView view(&words[3], {2, 2}, -6, Format::rgb565);
    EXPECT_EQ(pixels_of(view), (Pixels{3, 4, 1, 2}));
    EXPECT_EQ(pixels_of(view.view({1, 0, 1, 2})), (Pixels{4, 2}));
}

TEST(View, RefusesWhatCannotBePixels) {
    std::array<std::uint32_t, 8> words{};
    const auto refusal = [](const void* pixels, Size size, std::ptrdiff_t stride) {
        return error_of([&] { static_cast<void>(ConstImageView(pixels, size, stride, Format::xrgb8888)); });
    };
    EXPECT_EQ(refusal(words.data(), {2, 2}, 8), std::nullopt);
    EXPECT_EQ(refusal(nullptr, {2, 2}, 8), ErrorCode::invalid_argument);
    EXPECT_EQ(refusal(words.data(), {2, 2}, 4), ErrorCode::invalid_argument);
    EXPECT_EQ(refusal(words.data(), {2, 2}, 9), ErrorCode::invalid_argument);
    EXPECT_EQ(refusal(words.data(), {-1, 2}, 8), ErrorCode::invalid_argument);
    EXPECT_EQ(refusal(words.data(), {2, 2}, PTRDIFF_MIN), ErrorCode::invalid_argument);

    const Image image({2, 2}, Format::rgb565);
    EXPECT_EQ(error_of([&] { static_cast<void>(image.view({1, 0, INT_MAX, 1})); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { static_cast<void>(image.pixel({0, -1})); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([] { Image({INT_MAX, INT_MAX}, Format::argb8888); }), ErrorCode::limit_exceeded);
}

TEST(Image, CopiesDeeplyAndKeepsItsViewsWhenMoved) {
    Image image = picture({1, 2});
    image.set_palette({white});
    const Image copy = image;
    const ImageView view = image.view();
    const Image moved = std::move(image);
    view.set_pixel({0, 0}, 0x107);
    EXPECT_EQ(pixels_of(moved), (Pixels{7, 2}));
    EXPECT_EQ(view.palette(), moved.palette());
    EXPECT_EQ(pixels_of(copy), (Pixels{1, 2}));
    EXPECT_EQ(*copy.palette(), Palette{white});
}

TEST(Sprite, KeepsItsOwnPixelsAndPalette) {
    Image image = picture({0, 1});
    image.set_palette({white, Color::rgb(0x123456)});
    const Sprite sprite(image, {.key = 0});
    image = picture({5, 5});
    EXPECT_EQ(pixels_of(convert(sprite.pixels(), Format::argb8888).view()), (Pixels{0xffffffff, 0xff123456}));
    EXPECT_EQ(sprite.key(), 0U);
}

TEST(Palettes, ShareTheirMemoryUntilOneChanges) {
    const Image sheet({16, 8}, Palette{white});
    const Sprite tile(sheet.view({0, 0, 8, 8}));
    Palette copy = *sheet.palette();
    EXPECT_EQ(&tile.pixels().palette()->pixels(), &copy.pixels());
    copy.set(0, {});
    EXPECT_EQ((*sheet.palette())[0], white);
    EXPECT_EQ((*tile.pixels().palette())[0], white);
    EXPECT_EQ(Palette()[0], Color{});
}

TEST(Sprites, ShareASheetOnlyWhenAskedTo) {
    const Image sheet({16, 8}, Format::rgb888);
    EXPECT_NE(Sprite(sheet).pixels().row(0), sheet.view().row(0));
    const Sprite right = Sprite::sharing(sheet, {.key = 7}).part({8, 0, 8, 8});
    EXPECT_EQ(right.pixels().row(0), sheet.view().row(0) + 24);
    EXPECT_EQ(right.key(), 7U);
    EXPECT_THROW(static_cast<void>(right.part({1, 0, 8, 8})), Error);
}

} // namespace
} // namespace blitloom::test
