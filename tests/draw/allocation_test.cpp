#include "oracle/random_draw.hpp"
#include "support/allocations.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include "draw/recording.hpp"

#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

TEST(Allocation, StopsOnceAFrameHasBeenDrawnWhereverItsSpritesMove) {
    if (!counts_allocations) {
        GTEST_SKIP() << "the sanitizer has its own operator new";
    }
    Dice dice(1);
    Image art({40, 40}, Format::argb8888);
    paint_random_art(dice, art, 0);
    const std::vector<Sprite> sprites{Sprite(art.view({0, 0, 5, 5})), Sprite(art)};
    const std::vector<Cell> cells{1, 2, 0, 2};
    std::vector<Rect> stripes(30);
    std::ranges::generate(stripes, [x = 0]() mutable { return Rect{x += 60, 0, 40, 300}; });
    const Region clip(stripes);
    const Image indexed({9, 9}, Palette{white});
    const Remap remap = identity_remap();

    Image frame({2100, 300}, Format::xrgb8888);
    const auto draw = [&](Painter& painter, std::int32_t spread) {
        painter.clear(7);
        painter.draw(Grid{cells, {2, 2}, {40, 40}, sprites, true, true}, {spread, 0});
        for (std::size_t i = 0; i < 3000; ++i) {
            painter.draw(sprites[i % 2], {dice.between(0, 2000), dice.between(0, spread)}, Flip::horizontal);
        }
        painter.draw(sprites[1], {spread, 9}, {.tint = Color::rgb(static_cast<std::uint32_t>(spread))});
        painter.draw(indexed, {5, spread}, {.remap = &remap});
        const ClipScope scope(painter, clip);
        painter.draw(sprites[1], {70, spread}, {.size = Size{90, 20}, .angle = 10.0 + spread, .opacity = 99});
        painter.draw(painter.target().view({0, 0, 200, 20}), {3, 3});
    };
    Canvas canvas(frame);
    DrawList list(frame, {.threads = 2});
    const auto frames = [&](std::int32_t spread) {
        draw(canvas, spread);
        draw(list, spread);
        list.run();
    };
    EXPECT_GT(allocations_in([&] { frames(0); }), 0U);
    for (const std::int32_t spread : {31, 250, 5}) {
        EXPECT_EQ(allocations_in([&] { frames(spread); }), 0U) << spread;
    }
}

TEST(Allocation, OfAListHoldsAnOuterClipListOnceForAllTheScopesInIt) {
    std::vector<Rect> stripes(400);
    std::ranges::generate(stripes, [x = 0]() mutable { return Rect{x += 2, 0, 1, 4}; });
    const Region inner{{2, 0, 1, 1}, {4, 0, 1, 1}};
    Image frame({810, 4}, Format::indexed8);
    DrawList list(frame);
    list.clip_to(Region(stripes));
    for (int i = 0; i < 500; ++i) {
        list.clear(1);
        const ClipScope scope(list, inner);
        list.clear(2);
    }
    EXPECT_EQ(context_of(list).recording->clip_boxes(), 400U + 500 * 2);
}

} // namespace
} // namespace blitloom::test
