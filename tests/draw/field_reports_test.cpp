// Faults that have been reported against other blitters, each with its right picture, from a Canvas and from a list.

#include "draw/pictures.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <gtest/gtest.h>

#include <climits>
#include <functional>
#include <numeric>

namespace blitloom::test {
namespace {

Pixels drawn(const Image& before, const std::function<void(Painter&)>& draw) {
    Image at_once = before;
    Canvas canvas(at_once);
    draw(canvas);

    Image listed = before;
    DrawList list(listed);
    draw(list);
    list.run();
    EXPECT_EQ(pixels_of(listed), pixels_of(at_once));
    return pixels_of(at_once);
}

Pixels counting(std::int32_t count) {
    Pixels pixels(static_cast<std::size_t>(count));
    std::iota(pixels.begin(), pixels.end(), 1);
    return pixels;
}

Pixels stretched(const Image& source, std::int32_t width, std::int32_t left) {
    return drawn(Image({width, 1}, Format::indexed8), [&](Painter& painter) {
        painter.clip_to(Rect{left, 0, width, 1});
        painter.draw(source, {}, {.size = Size{width, 1}});
    });
}

TEST(FieldReports, AClipDoesNotChangeWhichPixelsAStretchPicks) {
    EXPECT_EQ(stretched(picture({1, 2, 3}), 8, 2), (Pixels{0, 0, 1, 2, 2, 3, 3, 3}));
    for (std::int32_t from = 1; from <= 16; ++from) {
        const Image source = picture(counting(from));
        for (std::int32_t to = 2; to <= 32; ++to) {
            Pixels expected = stretched(source, to, 0);
            for (std::int32_t left = 1; left < to; ++left) {
                expected[static_cast<std::size_t>(left - 1)] = 0;
                ASSERT_EQ(stretched(source, to, left), expected) << from << " to " << to << " from " << left;
            }
        }
    }
}

TEST(FieldReports, AFlippedSpriteIsCutFromTheRightSide) {
    for (const std::int32_t width : {4, 1}) {
        const Sprite sprite(picture({1, 2, 3, 4}, Format::indexed8, width).view());
        const auto at = [&](std::int32_t offset) {
            return drawn(Image(sprite.size(), Format::indexed8), [&](Painter& painter) {
                painter.draw(sprite, width == 4 ? Point{offset, 0} : Point{0, offset},
                             {.flip = width == 4 ? Flip::horizontal : Flip::vertical});
            });
        };
        EXPECT_EQ(at(-1), (Pixels{3, 2, 1, 0}));
        EXPECT_EQ(at(2), (Pixels{0, 0, 4, 3}));
    }
}

TEST(FieldReports, AFillAtNegativeCoordinatesIsClippedToItsView) {
    Image parent({200, 200}, Format::rgb565);
    Canvas(parent.view({60, 70, 100, 100})).fill({-50, -50, 100, 100}, 7);
    for (Point at; at.y < 200; ++at.y) {
        for (at.x = 0; at.x < 200; ++at.x) {
            ASSERT_EQ(parent.pixel(at), (Rect{60, 70, 50, 50}.contains(at) ? 7U : 0U));
        }
    }
}

TEST(FieldReports, ADrawThatEndsBeforeTheScreenDrawsNothing) {
    const Image source = picture(counting(16), Format::indexed8, 4);
    EXPECT_EQ(drawn(Image({8, 8}, Format::indexed8),
                    [&](Painter& painter) {
                        painter.draw(source, {-8, 0});
                        painter.draw(source, {0, -8});
                    }),
              Pixels(64));
}

TEST(FieldReports, ADrawNearTheEndOfInt32DrawsNothing) {
    const Image source = picture(Pixels(10000, 1), Format::xrgb8888, 100);
    const Sprite sprite(source);
    EXPECT_EQ(drawn(Image({385, 166}, Format::xrgb8888),
                    [&](Painter& painter) {
                        painter.draw(source, {384, -2147483583});
                        painter.draw(sprite, {384, -2147483583});
                    }),
              Pixels(385 * 166));
}

TEST(FieldReports, RectanglesDoNotOverflow) {
    const Image blank({8, 1}, Format::indexed8);
    EXPECT_EQ(drawn(blank, [](Painter& painter) { painter.fill({INT_MAX, 0, 300, 1}, 1); }), Pixels(8));
    EXPECT_EQ(drawn(blank, [](Painter& painter) { painter.fill({-2, 0, INT_MAX, 1}, 1); }), Pixels(8, 1));
}

TEST(FieldReports, PositionsDoNotWrapAtSixteenBits) {
    const Sprite dot(picture({1}).view());
    Pixels expected(128000);
    expected[65536] = 1;
    const Image wide = picture(expected);
    EXPECT_EQ(drawn(Image({128000, 1}, Format::indexed8),
                    [&](Painter& painter) {
                        painter.draw(dot, {65536, 0});
                    }),
              expected);
    EXPECT_EQ(drawn(picture({0}), [&](Painter& painter) { painter.draw(wide.view({65536, 0, 1, 1}), {}); }), Pixels{1});
}

TEST(FieldReports, ADrawOntoItselfDoesNotSmear) {
    EXPECT_EQ(drawn(picture({1, 2, 3, 4, 5}, Format::indexed8, 1),
                    [](Painter& painter) {
                        painter.draw(painter.target().view({0, 0, 1, 4}), {0, 1}, {.key = 99});
                    }),
              (Pixels{1, 1, 2, 3, 4}));

    const Image before = picture(counting(144), Format::indexed8, 12);
    for (const Region& clip : {Region{before.rect()}, Region{{0, 0, 5, 5}, {6, 0, 6, 12}, {1, 6, 4, 5}}}) {
        for (std::int32_t direction = 0; direction < 9; ++direction) {
            const auto move = [&](Painter& painter, const ConstImageView& from) {
                painter.clip_to(clip);
                painter.draw(from.view({1, 1, 10, 10}), {direction % 3, direction / 3}, {.key = 200});
            };
            const auto from_second_view = [&](Painter& painter) {
                const ImageView& own = painter.target();
                move(painter, {own.row(0), own.size(), own.stride(), own.format()});
            };
            EXPECT_EQ(drawn(before, from_second_view), drawn(before, [&](Painter& painter) { move(painter, before); }));
        }
    }
}

TEST(FieldReports, DrawingLeavesTheSourceAlone) {
    const Sprite sprite(picture({0xffffff}, Format::xrgb8888).view(), {.key = 0x800000});
    EXPECT_EQ(drawn(picture({0xff000000}, Format::xrgb8888),
                    [&](Painter& painter) { painter.draw(sprite, {}, {.opacity = 90}); }),
              Pixels{0xff5a5a5a});
    EXPECT_EQ(pixels_of(sprite.pixels()), Pixels{0xffffff});
}

TEST(FieldReports, PreparingASpriteInventsNoKey) {
    const Sprite sprite(picture({0x000000, 0xffffff}, Format::xrgb8888).view());
    EXPECT_EQ(
        drawn(picture({0xff0000, 0xff0000}, Format::xrgb8888), [&](Painter& painter) { painter.draw(sprite, {}); }),
        (Pixels{0x000000, 0xffffff}));
}

TEST(FieldReports, AlphaOnAClearLayerDoesNotTurnGrey) {
    Image layer({1, 1}, Format::argb8888);
    Canvas(layer).fill(layer.rect(), Color{255, 255, 255, 100});
    EXPECT_EQ(drawn(picture({0xffffffff}, Format::xrgb8888), [&](Painter& painter) { painter.draw(layer, {}); }),
              Pixels{0xffffffff});
}

TEST(FieldReports, APaletteMayHaveClearEntries) {
    Image source = picture({0, 1});
    source.set_palette({Color{0, 0, 0, 0}, Color::rgb(0xff0000)});
    const Sprite sprite(source);
    const Image blue = picture({0xff0000ff, 0xff0000ff}, Format::xrgb8888);
    EXPECT_EQ(drawn(blue, [&](Painter& painter) { painter.draw(source, {}); }), (Pixels{0xff0000ff, 0xffff0000}));
    EXPECT_EQ(drawn(blue, [&](Painter& painter) { painter.draw(sprite, {}); }), (Pixels{0xff0000ff, 0xffff0000}));
}

TEST(FieldReports, KeyRemapAndFlipCombineInOneDraw) {
    const Sprite sprite(picture({0, 1, 2}).view(), {.key = 0});
    Remap remap = identity_remap();
    remap[1] = 5;
    remap[2] = 0;
    EXPECT_EQ(drawn(picture({9, 9, 9}),
                    [&](Painter& painter) { painter.draw(sprite, {}, {.flip = Flip::horizontal, .remap = &remap}); }),
              (Pixels{0, 5, 9}));
}

} // namespace
} // namespace blitloom::test
