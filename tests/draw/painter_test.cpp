// Clips, scrolling, collision and misuse. property_test.cpp covers the pixels of the draws themselves.

#include "draw/pictures.hpp"
#include "oracle/random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/collision.hpp>
#include <blitloom/draw_list.hpp>

#include <gtest/gtest.h>

#include <climits>
#include <cmath>
#include <thread>

namespace blitloom::test {
namespace {

TEST(Clips, NestAndComeBack) {
    Image image({10, 10}, Format::indexed8);
    Canvas canvas(image);
    const Region corners{{-5, -5, 8, 8}, {7, 7, 50, 50}};
    canvas.clip_to(corners);
    EXPECT_EQ(canvas.clip(), corners & Region{image.rect()});
    {
        const ClipScope scope(canvas, Rect{0, 0, 5, 5});
        EXPECT_EQ(canvas.clip_bounds(), (Rect{0, 0, 3, 3}));
        canvas.clip_to(Rect{2, 2, 100, 100});
        EXPECT_EQ(canvas.clip(), (Region{{2, 2, 1, 1}, {7, 7, 3, 3}}));
        canvas.clip_to(Region{});
        EXPECT_TRUE(canvas.clip_bounds().empty());
    }
    EXPECT_EQ(canvas.clip(), corners & Region{image.rect()});
    canvas.unclip();
    EXPECT_EQ(canvas.clip(), Region{image.rect()});
    EXPECT_EQ(error_of([&] { canvas.pop_clip(); }), ErrorCode::invalid_argument);
}

TEST(Clips, ScopesOutliveAResetOrAPop) {
    Image image({10, 10}, Format::indexed8);
    DrawList list(image);
    {
        const ClipScope outer(list, Rect{0, 0, 5, 5});
        list.reset(image);
        list.push_clip(Rect{1, 1, 2, 2});
    }
    EXPECT_EQ(list.clip_bounds(), (Rect{1, 1, 2, 2}));
    {
        const ClipScope inner(list, Rect{1, 1, 1, 1});
        list.pop_clip();
    }
    EXPECT_EQ(list.clip_bounds(), (Rect{1, 1, 2, 2}));
    {
        const ClipScope inner(list, Rect{1, 1, 1, 2});
        list.push_clip(Rect{1, 1, 1, 1});
    }
    EXPECT_EQ(list.clip_bounds(), (Rect{1, 1, 2, 2}));
}

TEST(Clips, AreCopiedByAList) {
    Image image({4, 1}, Format::indexed8);
    DrawList list(image);
    list.clip_to(Region{{0, 0, 1, 1}, {2, 0, 1, 1}});
    list.clear(1);
    list.clip_to(Region{{1, 0, 1, 1}, {3, 0, 1, 1}});
    list.clear(2);
    EXPECT_EQ(pixels_of(image), Pixels(4));
    list.run();
    EXPECT_EQ(pixels_of(image), (Pixels{1, 2, 1, 2}));

    list.clear(3);
    list.run();
    EXPECT_EQ(pixels_of(image), (Pixels{1, 3, 1, 3}));
    list.clear(4);
    list.reset(image);
    list.fill({0, 0, 1, 1}, 5);
    list.run();
    EXPECT_EQ(pixels_of(image), (Pixels{5, 3, 1, 3}));
}

TEST(Scroll, MovesPixelsAndReturnsWhatItExposed) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        Dice dice(seed);
        Image image(random_size(dice, {70, 20}), random_format(dice));
        paint_random_art(dice, image, 0);
        const Image before = image;
        const Rect area = dice.one_in(2) ? image.rect() : random_rect(dice, image.size());
        const RandomClip clip(dice, image.size());
        const Point by{dice.one_in(10) ? dice.extreme() : dice.between(-9, 9),
                       dice.one_in(10) ? dice.extreme() : dice.between(-4, 4)};
        Canvas canvas(image);
        Region exposed;
        clip.around(canvas, [&] { exposed = canvas.scroll(area, by.x, by.y); });

        const auto inside = [&](Point at) {
            return image.rect().contains(at) && area.contains(at) && clip.contains(at);
        };
        for (Point at; at.y < image.height(); ++at.y) {
            for (at.x = 0; at.x < image.width(); ++at.x) {
                const Point from{saturate(std::int64_t{at.x} - by.x), saturate(std::int64_t{at.y} - by.y)};
                ASSERT_EQ(image.pixel(at), before.pixel(inside(at) && inside(from) ? from : at)) << "seed " << seed;
                ASSERT_EQ(exposed.contains(at), inside(at) && !inside(from)) << "seed " << seed;
            }
        }
    }
}

bool shows(const Picture& art, Flip flip, std::int64_t x, std::int64_t y) {
    return reference::sample(art, x, y, {.flip = flip}).value_or(0) != 0;
}

TEST(Collision, IsExactToThePixelInEveryFlip) {
    int hits = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        Dice dice(seed);
        const auto speckled = [&] {
            Image art(random_size(dice, {90, 70}), Format::indexed8);
            for (int i = art.width() * art.height() / 8; i >= 0; --i) {
                art.set_pixel({dice.between(0, art.width() - 1), dice.between(0, art.height() - 1)}, 1);
            }
            return Sprite(art, {.key = 0});
        };
        const Sprite a = speckled();
        const Sprite b = speckled();
        const auto flip_a = static_cast<Flip>(dice.between(0, 7));
        const auto flip_b = static_cast<Flip>(dice.between(0, 7));
        const Point apart{dice.between(-12, 12), dice.between(-12, 12)};
        const Picture art_a(a.pixels());
        const Picture art_b(b.pixels());
        bool expected = false;
        for (std::int32_t i = 0; i < 90 * 90; ++i) {
            expected = expected || (shows(art_a, flip_a, i % 90, i / 90) &&
                                    shows(art_b, flip_b, i % 90 - apart.x, i / 90 - apart.y));
        }
        const Point at{dice.among({0, INT_MAX - 12, INT_MIN + 12}), dice.among({0, INT_MAX - 12, INT_MIN + 12})};
        ASSERT_EQ(collide({a, at, flip_a}, {b, {at.x + apart.x, at.y + apart.y}, flip_b}), expected) << "seed " << seed;
        ASSERT_FALSE(collide({a, {INT_MAX, 0}}, {b, {INT_MIN, 0}}));
        hits += expected ? 1 : 0;
    }
    EXPECT_GT(hits, 20);
    EXPECT_LT(hits, 380);
}

TEST(Misuse, IsAnErrorEvenOffScreen) {
    Image indexed = picture({1});
    Image true_color = picture({2}, Format::xrgb8888);
    const Sprite clear(Image({2, 2}, Format::argb8888).view());
    const ConstImageView colorless(indexed.view().row(0), {1, 1}, 1, Format::indexed8);
    const Remap remap = identity_remap();
    Canvas low(indexed);
    Canvas high(true_color);
    constexpr Point away{-100, 0};

    EXPECT_EQ(error_of([&] { low.draw(true_color, away); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(clear, away); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.fill({}, white); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(indexed, away, {.opacity = 9}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(indexed, away, {.blend = Blend::add}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { high.draw(colorless, away); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { high.draw(true_color, away, {.remap = &remap}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(indexed, away, {.key = 256}); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { high.draw(true_color, away, {.angle = NAN}); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { high.draw(Grid{.size = {2, 2}, .cell_size = {1, 1}}, {}); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { high.draw(clear, away, Flip{8}); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { DrawList(indexed, {.threads = -1}); }), ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { low.draw(indexed, away, {.filter = Filter::bilinear}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(clear, away, {.flip = Flip::both}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { low.draw(colorless, away, {.key = white}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { high.draw(Sprite(colorless), away, {.opacity = 9}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(error_of([&] { high.draw(clear, away, {.transform = Transform{INFINITY}}); }),
              ErrorCode::invalid_argument);
    EXPECT_EQ(error_of([&] { high.draw_many(std::array{SpriteDraw{}}); }), ErrorCode::invalid_argument);

    // The tile that does not suit lies in no cell, and the one that does would be drawn first.
    const std::array tiles{Sprite(picture({9})), clear};
    const std::array<Cell, 1> cells{1};
    EXPECT_EQ(error_of([&] { low.draw(Grid{cells, {1, 1}, {1, 1}, tiles}, {}); }), ErrorCode::format_mismatch);
    EXPECT_EQ(pixels_of(indexed), Pixels{1});
    EXPECT_EQ(pixels_of(true_color), Pixels{2});
}

TEST(Sprites, MayBeFirstDrawnByManyThreadsAtOnce) {
    Dice dice(1);
    Image art({70, 40}, Format::argb8888);
    paint_random_art(dice, art, 0);
    const Sprite sprite(art);
    std::vector<Image> images(4, Image(art.size(), art.format()));
    std::vector<std::thread> threads;
    threads.reserve(images.size());
    for (Image& image : images) {
        threads.emplace_back([&] {
            DrawList list(image);
            list.draw(sprite, {});
            list.run();
        });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    for (const Image& image : images) {
        EXPECT_EQ(pixels_of(image), pixels_of(art));
    }
}

TEST(Transforms, RotateByNoNumberToNoNumber) {
    for (const double degrees : {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity()}) {
        EXPECT_FALSE(Transform::rotation(degrees).finite());
    }
}

} // namespace
} // namespace blitloom::test
