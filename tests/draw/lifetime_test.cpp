// Whatever is safe on a Canvas is safe on a DrawList. The sanitizers see what these would otherwise get away with.

#include "draw/pictures.hpp"
#include "oracle/random_draw.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/draw_list.hpp>

#include <gtest/gtest.h>

#include <memory>

namespace blitloom::test {
namespace {

constexpr std::uint32_t opaque_red = 0xffff0000;
constexpr std::uint32_t opaque_blue = 0xff0000ff;

TEST(Lifetimes, AListOutlivesTemporarySpritesAndImages) {
    Image frame({4, 1}, Format::indexed8);
    DrawList list(frame);
    list.draw(Sprite(picture({1})), {0, 0});
    list.draw(picture({2}), {1, 0});
    list.draw(picture({9, 3}).view({1, 0, 1, 1}), {2, 0});
    list.draw(Sprite(picture({4})).pixels(), {3, 0}, {.flip = Flip::both});
    // These would take the memory of those, if it had been freed.
    const std::vector<Sprite> others{Sprite(picture({7})), Sprite(picture({7, 7})), Sprite(picture({7}))};
    list.run();
    EXPECT_EQ(pixels_of(frame), (Pixels{1, 2, 3, 4}));
}

TEST(Lifetimes, AViewOutlivesItsImageAndKeepsItsPalette) {
    const auto indexed = [] {
        Image image({2, 1}, Palette{Color::rgb(0xff0000), Color::rgb(0x0000ff)});
        image.set_pixel({1, 0}, 1);
        return image;
    };
    const auto part = indexed().view({1, 0, 1, 1});
    const auto& whole = indexed().view();
    const ConstImageView of_sprite = Sprite(indexed()).part({1, 0, 1, 1}).pixels();
    EXPECT_EQ(pixels_of(convert(part, Format::argb8888)), Pixels{opaque_blue});
    EXPECT_EQ(pixels_of(convert(whole, Format::argb8888)), (Pixels{opaque_red, opaque_blue}));
    EXPECT_EQ(pixels_of(convert(of_sprite, Format::argb8888)), Pixels{opaque_blue});
}

TEST(Lifetimes, AListNotesPalettesRemapsAndGridsAsTheyWereAtTheCall) {
    Image frame({5, 1}, Format::argb8888);
    DrawList list(frame);
    {
        Image art({1, 1}, Palette{Color::rgb(0xff0000), Color::rgb(0x0000ff)});
        Remap remap = identity_remap();
        list.draw(art, {0, 0}, {.remap = &remap});
        remap[0] = 1;
        list.draw(art, {1, 0}, {.remap = &remap});
        art.palette()->set(0, white);
        list.draw(art, {2, 0});
        std::vector<Sprite> tiles{Sprite(picture({opaque_red}, Format::argb8888))};
        std::vector<Cell> cells{1, 0};
        list.draw(Grid{cells, {2, 1}, {1, 1}, tiles}, {3, 0});
        cells = {0, 1};
        tiles.clear();
        art.palette()->set(0, {});
    }
    list.run();
    EXPECT_EQ(pixels_of(frame), (Pixels{opaque_red, opaque_blue, 0xffffffff, opaque_red, 0}));
}

TEST(Lifetimes, AListLetsGoOnceItHasRunOrIsReset) {
    Image frame({1, 1}, Format::indexed8);
    const auto memory = std::make_shared<std::uint8_t>(5);
    const auto view = [&] { return ConstImageView(memory.get(), {1, 1}, 1, Format::indexed8, nullptr, memory); };
    auto list = std::make_unique<DrawList>(frame);
    list->draw(view(), {});
    EXPECT_EQ(memory.use_count(), 2);
    list->run();
    EXPECT_EQ(memory.use_count(), 1);
    list->draw(view(), {});
    list->reset(frame);
    EXPECT_EQ(memory.use_count(), 1);
    list->draw(view(), {});
    list.reset();
    EXPECT_EQ(memory.use_count(), 1);
    EXPECT_EQ(pixels_of(frame), Pixels{5});
}

TEST(Lifetimes, ListsThatShareASpriteEachHoldIt) {
    Image first({2, 1}, Format::indexed8);
    Image second = first;
    DrawList one(first);
    DrawList other(second);
    for (std::uint32_t frame = 1; frame <= 2; ++frame) {
        {
            const Sprite sprite(picture({frame}));
            one.draw(sprite, {0, 0});
            other.draw(sprite, {0, 0});
            one.draw(sprite, {1, 0});
            one.run();
            one.draw(sprite, {0, 0});
        }
        other.run();
        one.run();
        EXPECT_EQ(pixels_of(first), (Pixels{frame, frame}));
        EXPECT_EQ(pixels_of(second), (Pixels{frame, 0}));
    }
}

TEST(Lifetimes, ARandomDrawMayDieAsSoonAsItIsRecorded) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        Dice dice(seed);
        Image expected(random_size(dice, {90, 70}), random_format(dice));
        Image actual = expected;
        Canvas canvas(expected);
        DrawList list(actual);
        for (int i = 0; i < 6; ++i) {
            const auto draw = std::make_unique<RandomDraw>(dice, expected.view(), 0, nullptr);
            draw->apply(canvas);
            draw->apply(list);
        }
        list.run();
        ASSERT_EQ(pixels_of(actual), pixels_of(expected)) << "seed " << seed;
    }
}

} // namespace
} // namespace blitloom::test
