#include "c_api/fixture.hpp"

#include <blitloom/canvas.hpp>

#include <random>

namespace blitloom::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

/// The same options for both interfaces, each field set now and then.
struct Twins {
    Twins(std::mt19937& random, const Remap& remap, const Palette& palette, const BlitloomPalette* c_palette) {
        const auto maybe = [&](std::uint32_t bit = 0) {
            const bool chosen = random() % 6 == 0;
            c.use |= chosen ? bit : 0;
            return chosen;
        };
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        c.flip = random() % 8;
        cpp.flip = static_cast<Flip>(c.flip);
        if (maybe(BLITLOOM_USE_KEY)) {
            cpp.key = c.key = random() % 4;
        }
        if (maybe(BLITLOOM_USE_TARGET_KEY)) {
            cpp.target_key = c.target_key = random() % 2 * 0x405060;
        }
        if (maybe(BLITLOOM_USE_SIZE)) {
            c.size = {byte() % 12, byte() % 12};
            cpp.size = {c.size.width, c.size.height};
        }
        if (maybe(BLITLOOM_USE_PIVOT)) {
            c.pivot = {byte() % 3 * 1.5, byte() % 3 * 2.5};
            cpp.pivot = {c.pivot.x, c.pivot.y};
        }
        if (maybe(BLITLOOM_USE_TINT)) {
            c.tint = {byte(), byte(), byte(), byte()};
            cpp.tint = {c.tint.r, c.tint.g, c.tint.b, c.tint.a};
        }
        if (maybe(BLITLOOM_USE_OPACITY)) {
            cpp.opacity = c.opacity = byte() & 0xc0;
        }
        if (maybe()) {
            cpp.angle = c.angle = byte();
        }
        if (maybe()) {
            c.blend = random() % (BLITLOOM_BLEND_EXCLUSION + 1);
            cpp.blend = static_cast<Blend>(c.blend);
        }
        if (maybe()) {
            c.remap = remap.data();
            cpp.remap = &remap;
        }
        if (maybe()) {
            c.palette = c_palette;
            cpp.palette = &palette;
        }
    }

    BlitloomDrawOptions c{};
    DrawOptions cpp;
};

TEST_F(CApi, DrawsAsCppDoesWithEveryOption) {
    std::mt19937 random(7);
    const Remap remap{3, 2, 0, 1};
    const Palette other{{9, 9, 200}, {0, 90, 0, 90}, {250, 250, 0}, {1, 2, 3}};
    const BlitloomPalette* c_other =
        new_palette({{9, 9, 200, 255}, {0, 90, 0, 90}, {250, 250, 0, 255}, {1, 2, 3, 255}});
    Image art({5, 3}, Palette{{200, 0, 0}, {0, 200, 0}, {0, 0, 200, 128}, {255, 255, 255}});
    BlitloomImage* c_art = new_image(art.size(), BLITLOOM_INDEXED8);
    ok(blitloom_image_set_palette(
        c_art, new_palette({{200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 128}, {255, 255, 255, 255}})));
    for (int i = 0; i < 15; ++i) {
        art.set_pixel({i % 5, i / 5}, random() % 4);
        ok(blitloom_image_set_pixel(c_art, i % 5, i / 5, art.pixel({i % 5, i / 5})));
    }
    const BlitloomSprite* sprite = new_sprite(c_art);
    Image expected({12, 10}, Format::xrgb8888);
    Canvas canvas(expected);
    BlitloomImage* target = new_image(expected.size());
    BlitloomPainter* painters[] = {new_canvas(target),
                                   make(blitloom_painter_destroy, blitloom_draw_list_create, target, 2)};

    for (int trial = 0; trial < 3000; ++trial) {
        const Twins options(random, remap, other, c_other);
        const BlitloomDraw draw{sprite, trial % 13 - 3, trial % 11 - 2, &options.c};
        BlitloomPainter* painter = painters[trial % 2];
        canvas.clear(0x405060);
        canvas.draw(art, {draw.x, draw.y}, options.cpp);
        ok(blitloom_clear(painter, 0x405060));
        ok(trial % 3 == 0   ? blitloom_draw_sprite(painter, sprite, draw.x, draw.y, &options.c)
           : trial % 3 == 1 ? blitloom_draw_image(painter, c_art, draw.x, draw.y, &options.c)
                            : blitloom_draw_batch(painter, &draw, 1, nullptr));
        ok(blitloom_painter_run(painter));
        ASSERT_TRUE(is_crop(pixels_of(target), expected, expected.rect())) << "trial " << trial;
    }
}

TEST_F(CApi, ItsConstantsAreThoseOfCpp) {
    const auto same = [](unsigned c, auto cpp) { return c == static_cast<unsigned>(cpp); };
    EXPECT_TRUE(same(BLITLOOM_FLIP_TURN_LEFT, Flip::turn_left) && same(BLITLOOM_FLIP_TURN_RIGHT, Flip::turn_right) &&
                same(BLITLOOM_FLIP_VERTICAL, Flip::vertical));
    EXPECT_TRUE(same(BLITLOOM_BLEND_ADD, Blend::add) && same(BLITLOOM_BLEND_BIT_AND, Blend::bit_and) &&
                same(BLITLOOM_BLEND_MULTIPLY, Blend::multiply) && same(BLITLOOM_BLEND_EXCLUSION, Blend::exclusion));
}

TEST_F(CApi, FillsWithValuesAndColours) {
    BlitloomImage* target = new_image({3, 1}, BLITLOOM_ARGB8888);
    BlitloomPainter* canvas = new_canvas(target);
    ok(blitloom_clear_color(canvas, {0x10, 0x20, 0x30, 255}));
    ok(blitloom_fill_blended(canvas, {1, 0, 1, 1}, 0x0f0f0f, BLITLOOM_BLEND_BIT_XOR));
    ok(blitloom_fill_color(canvas, {2, 0, 1, 1}, {1, 2, 3, 255}, BLITLOOM_BLEND_ADD));
    const auto* row = pixels_of(target).row<std::uint32_t>(0);
    EXPECT_THAT(std::vector(row, row + 3), ElementsAre(0xff102030, 0xff1f2f3f, 0xff112233));
}

TEST_F(CApi, NestsClips) {
    BlitloomImage* target = new_row({0, 0, 0, 0, 0, 0});
    BlitloomPainter* canvas = new_canvas(target);
    ok(blitloom_clear(canvas, 1));
    ok(blitloom_clip_to_region(canvas, new_region({{1, 0, 2, 1}, {4, 0, 9, 1}})));
    ok(blitloom_clear(canvas, 2));
    ok(blitloom_push_clip_rect(canvas, {2, 0, 9, 9}));
    ok(blitloom_push_clip_region(canvas, new_region({{0, 0, 5, 1}})));
    EXPECT_THAT(ask<BlitloomBox>(blitloom_region_bounds, make(blitloom_region_destroy, blitloom_get_clip, canvas)),
                FieldsAre(2, 0, 5, 1));
    ok(blitloom_clear(canvas, 3));
    EXPECT_THAT(row_of(target), ElementsAre(1, 2, 3, 1, 3, 2));

    ok(blitloom_pop_clip(canvas));
    ok(blitloom_pop_clip(canvas));
    EXPECT_EQ(blitloom_pop_clip(canvas), BLITLOOM_INVALID_ARGUMENT);
    ok(blitloom_clip_to_rect(canvas, {3, 0, 1, 1}));
    ok(blitloom_clear(canvas, 4));
    ok(blitloom_unclip(canvas));
    ok(blitloom_fill(canvas, {0, 0, 1, 1}, 5));
    EXPECT_THAT(row_of(target), ElementsAre(5, 2, 3, 4, 3, 2));
}

TEST_F(CApi, AListDrawsWhenItIsRunAndResetDropsIt) {
    BlitloomImage* first = new_row({0, 0});
    BlitloomImage* second = new_row({0, 0});
    BlitloomPainter* list = make(blitloom_painter_destroy, blitloom_draw_list_create, first, 1);
    ok(blitloom_clear(list, 1));
    EXPECT_THAT(row_of(first), ElementsAre(0, 0));
    ok(blitloom_painter_reset(list, second));
    ok(blitloom_draw_image(list, new_row({7}), 1, 0, nullptr));
    ok(blitloom_painter_run(list));
    EXPECT_THAT(row_of(first), ElementsAre(0, 0));
    EXPECT_THAT(row_of(second), ElementsAre(0, 7));
    EXPECT_TRUE(refused(blitloom_scroll(list, {0, 0, 2, 1}, 1, 0, nullptr), "use a canvas"));
}

TEST_F(CApi, ABatchStopsAtTheFirstFailure) {
    BlitloomImage* target = new_row({0, 0, 0, 0});
    const BlitloomSprite* dot = new_sprite(new_row({6}));
    const BlitloomDraw draws[] = {{dot, 0, 0, nullptr}, {dot, INT32_MIN, 0, nullptr}, {}, {dot, 3, 0, nullptr}};
    std::size_t done = 99;
    EXPECT_TRUE(refused(blitloom_draw_batch(new_canvas(target), draws, 4, &done), "the sprite is null"));
    EXPECT_EQ(done, 2);
    EXPECT_THAT(row_of(target), ElementsAre(6, 0, 0, 0));
    EXPECT_EQ(ask<std::size_t>(blitloom_draw_batch, new_canvas(target), nullptr, 0U), 0);
}

TEST_F(CApi, Scrolls) {
    BlitloomImage* target = new_row({1, 2, 3, 4});
    BlitloomPainter* canvas = new_canvas(new_row({0}));
    ok(blitloom_painter_reset(canvas, target));
    const auto* exposed = make(blitloom_region_destroy, blitloom_scroll, canvas, BlitloomRect{1, 0, 3, 1}, 1, 0);
    EXPECT_THAT(row_of(target), ElementsAre(1, 2, 2, 3));
    EXPECT_THAT(ask<BlitloomBox>(blitloom_region_bounds, exposed), FieldsAre(1, 0, 2, 1));
}

} // namespace
} // namespace blitloom::test
