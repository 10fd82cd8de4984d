#include "support/pictures.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/sprite_sheet.hpp>

#include <gmock/gmock.h>

namespace blitloom::test {
namespace {

/// Opaque pixels that all differ.
Image numbered(Size size) {
    Image image(size, Format::argb8888);
    for (int i = 0; i < size.width * size.height; ++i) {
        image.set_pixel({i % size.width, i / size.width}, 0xff000001U + static_cast<std::uint32_t>(i));
    }
    return image;
}

template <class Draw>
Image drawn(const Draw& draw) {
    Image image({40, 40}, Format::argb8888);
    Canvas canvas(image);
    draw(canvas);
    return image;
}

TEST(SpriteSheet, CutsAGridWhoseFramesSharePixels) {
    const Image picture = numbered({9, 8});
    const SpriteSheet sheet(picture, {.tile_size = {3, 2}, .margin = 1, .spacing = 1});
    ASSERT_EQ(sheet.frames().size(), 4U);
    EXPECT_TRUE(is_crop(sheet.frame(3).sprite.pixels(), picture, {5, 4, 3, 2}));
    EXPECT_EQ(sheet.frame(1).sprite.pixels().row<std::uint32_t>(0),
              sheet.frame(0).sprite.pixels().row<std::uint32_t>(0) + 4);
    EXPECT_EQ(&sheet.frame_at(499), &sheet.frame(0));
    EXPECT_EQ(&sheet.frame_at(500), &sheet.frame(1));
    EXPECT_THROW(SpriteSheet(picture, {.tile_size = {10, 1}}), Error);
}

TEST(SpriteSheet, SaysWhatItHasWhenANameIsWrong) {
    SpriteSheet sheet(numbered({2, 1}), {.tile_size = {1, 1}});
    sheet.set_animation("walk", Animation(0, 2, 50));
    EXPECT_EQ(&sheet.frame_at("walk", 50), &sheet.frame(1));
    EXPECT_EQ(error_of([&] { return sheet.animation("Walk"); }), "the sheet has no animation \"Walk\", only \"walk\"");
    EXPECT_THROW(sheet.set_animation("run", Animation(0, 3, 50)), Error);
    EXPECT_THROW((void)SpriteSheet().frame_at(0), Error);
}

TEST(DrawFrame, DrawsATrimmedFrameAsTheWholeOne) {
    const Image art = numbered({3, 2});
    Image whole({8, 6}, Format::argb8888);
    Canvas(whole).draw(art, {1, 3});
    const SheetFrame frame{.sprite = Sprite(art), .offset = {1, 3}, .size = whole.size()};
    for (int i = 0; i < 8 * 5; ++i) {
        DrawOptions options{.flip = static_cast<Flip>(i % 8)};
        const Size size = flipped(whole.size(), options.flip);
        options.size = i / 8 == 1 || i / 8 == 4 ? std::optional(Size{2 * size.width, 3 * size.height}) : std::nullopt;
        options.angle = i / 8 == 2 ? 90 : i / 8 == 4 ? 33 : 0;
        options.transform = i / 8 == 3 ? std::optional(Transform::scaling(2, -1)) : std::nullopt;
        const Image expected = drawn([&](Canvas& canvas) { canvas.draw(whole, {12, 11}, options); });
        const Image got = drawn([&](Canvas& canvas) { draw_frame(canvas, frame, {12, 11}, options); });
        EXPECT_TRUE(is_crop(got, expected, expected.rect())) << "case " << i;
    }
}

TEST(DrawFrame, KeepsThePivotInPlace) {
    // The pivot is the centre of the sprite's first pixel.
    const SheetFrame frame{
        .sprite = Sprite(numbered({3, 2})), .offset = {1, 3}, .size = {8, 6}, .pivot = Vec2{1.5, 3.5}};
    for (int i = 0; i < 8 * 3; ++i) {
        DrawOptions options{.flip = static_cast<Flip>(i % 8), .angle = i / 8 == 1 ? 90.0 : 0.0};
        options.size = i / 8 == 2 ? std::optional(flipped({24, 18}, options.flip)) : std::nullopt;
        const Image got = drawn([&](Canvas& canvas) { draw_frame(canvas, frame, {20, 20}, options); });
        EXPECT_EQ(got.pixel({20, 20}), 0xff000001U) << "case " << i;
        const Image plain = drawn([&](Canvas& canvas) { draw_frame(canvas, frame, {20, 20}, options.flip); });
        EXPECT_TRUE(i >= 8 || is_crop(plain, got, got.rect())) << "case " << i;
    }
    for (const std::int32_t extreme : {INT32_MIN, INT32_MAX}) {
        const Image got = drawn([&](Canvas& canvas) {
            draw_frame(canvas, frame, {extreme, extreme}, {.flip = Flip::both});
        });
        EXPECT_TRUE(shows(got, got.size(), [](int, int) { return 0U; }));
    }
}

} // namespace
} // namespace blitloom::test
