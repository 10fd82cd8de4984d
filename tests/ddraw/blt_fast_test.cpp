#include "surfaces.hpp"

#include <numeric>
#include <random>

namespace blitloom::ddraw {
namespace {

using BltFast = BigAndSmall;

TEST_F(BltFast, CopiesWhatFits) {
    fill(small, nullptr, 5);
    EXPECT_EQ(big.blt_fast(0, 0, small, nullptr), ok);
    EXPECT_EQ(big.pixels().pixel({63, 63}) & 0xffffffU, 5U);
    EXPECT_EQ(big.pixels().pixel({64, 63}), 0U);
    EXPECT_EQ(big.blt_fast(64, 64, small, nullptr, FastFlags::wait), ok);
}

TEST_F(BltFast, RefusesAPositionThatSticksOut) {
    fill(small, nullptr, 5);
    for (const Point place : {Point{90, 90}, {-10, 0}, {0, -10}, {65, 0}, {INT32_MAX, 0}, {0, INT32_MIN}}) {
        EXPECT_EQ(big.blt_fast(place.x, place.y, small, nullptr), invalid_rect);
    }
    EXPECT_EQ(pixels_of(big), Pixels(128 * 128, 0));
}

TEST_F(BltFast, RefusesALargerSource) {
    EXPECT_EQ(small.blt_fast(0, 0, big, nullptr), invalid_rect);
}

TEST_F(BltFast, FitsBySizeOfTheSourceRectangle) {
    EXPECT_EQ(small.blt_fast(20, 20, big, at({10, 10, 20, 20})), ok);
    EXPECT_EQ(small.blt_fast(60, 60, big, at({10, 10, 20, 20})), invalid_rect);
}

TEST_F(BltFast, RefusesBadSourceRectangles) {
    for (const Box& rect : bad_rects) {
        EXPECT_EQ(big.blt_fast(0, 0, small, &rect), invalid_rect);
    }
}

TEST_F(BltFast, CopiesOntoItself) {
    fill(big, at({3, 4, 50, 60}), 5);
    const Pixels before = pixels_of(big);
    EXPECT_EQ(big.blt_fast(0, 0, big, nullptr), ok);
    EXPECT_EQ(pixels_of(big), before);
}

TEST_F(BltFast, TestsTheFitBeforeTheClipper) {
    attach_list(big, {{0, 0, 128, 128}});
    EXPECT_EQ(big.blt_fast(90, 90, small, nullptr), invalid_rect);
}

TEST_F(BltFast, NeedsItsKeysAndUnlockedSurfaces) {
    EXPECT_EQ(big.blt_fast(0, 0, small, nullptr, FastFlags::src_color_key), invalid_params);
    EXPECT_EQ(big.blt_fast_clipped(0, 0, small, nullptr, FastFlags::dest_color_key), invalid_params);
    ImageView view;
    small.lock(nullptr, view);
    EXPECT_EQ(big.blt_fast(0, 0, small, nullptr), surface_busy);
    EXPECT_EQ(small.blt_fast_clipped(0, 0, big, nullptr), surface_busy);
}

TEST(BltFastClipped, SpritesShowAtTheLeftAndTop) {
    const Surface sprite = surface_of({1, 2, 3, 4, 5, 6}, Format::indexed8, 2);
    Surface dest = surface_of(Pixels(6, dot), Format::indexed8, 2);
    EXPECT_EQ(dest.blt_fast_clipped(-1, -1, sprite, nullptr, FastFlags::wait), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{5, 6, dot, dot, dot, dot}));
}

TEST(BltFastClipped, SourceRectangleNeedNotStartAtTheOrigin) {
    Pixels columns(128);
    std::iota(columns.begin(), columns.end(), 0);
    const Surface sheet = surface_of(columns);
    Surface screen({.size = {800, 600}, .format = Format::indexed8});
    EXPECT_EQ(screen.blt_fast_clipped(720, 599, sheet, at({64, 0, 96, 1})), ok);
    for (std::uint32_t x = 0; x <= 32; ++x) {
        EXPECT_EQ(screen.pixels().row(599)[720 + x], x < 32 ? 64 + x : 0);
    }
}

TEST(BltFastClipped, WhollyOffScreenIsASuccess) {
    const Surface sprite = surface_of({1, 2, 3, 4}, Format::indexed8, 2);
    Surface dest = surface_of(Pixels(4, dot), Format::indexed8, 2);
    for (const int far : {INT32_MIN, INT32_MIN + 1, -65536, -2, 2, 65536, INT32_MAX - 1, INT32_MAX}) {
        EXPECT_EQ(dest.blt_fast_clipped(far, 0, sprite, nullptr), ok);
        EXPECT_EQ(dest.blt_fast_clipped(0, far, sprite, at({0, 0, 9, 9})), ok);
    }
    EXPECT_EQ(dest.blt_fast_clipped(0, 0, sprite, at({1, 1, 1, 1})), ok);
    EXPECT_EQ(dest.blt_fast_clipped(0, 0, sprite, at({2, 0, 0, 2})), invalid_rect);
    EXPECT_EQ(pixels_of(dest), Pixels(4, dot));
}

TEST(BltFastClipped, ClipsAtAnyResolution) {
    const Surface sprite = surface_of({1, 2, 3, 4}, Format::indexed8, 2);
    for (const Size size : {Size{320, 200}, {801, 601}, {1920, 1080}}) {
        Surface screen({.size = size, .format = Format::indexed8});
        EXPECT_EQ(screen.blt_fast_clipped(size.width - 1, size.height - 2, sprite, nullptr), ok);
        EXPECT_EQ(screen.pixels().pixel({size.width - 1, size.height - 1}), 3U);
        EXPECT_EQ(screen.pixels().pixel({0, size.height - 1}), 0U);
    }
}

TEST(BltFastClipped, LeavesTheCallersRectangleAlone) {
    const Surface sprite = surface_of({1, 2, 3});
    Surface dest = surface_of({dot});
    Box rect{0, 0, 3, 1};
    EXPECT_EQ(dest.blt_fast_clipped(-1, 0, sprite, &rect), ok);
    EXPECT_EQ(rect, (Box{0, 0, 3, 1}));
    EXPECT_EQ(pixels_of(dest), Pixels{2});
}

TEST(BltFastClipped, NeedsAListInItsClipper) {
    Surface dest = surface_of({dot});
    dest.set_clipper(std::make_shared<Clipper>());
    EXPECT_EQ(dest.blt_fast_clipped(0, 0, surface_of({1}), nullptr), no_clip_list);
}

TEST(BltFastClipped, AgreesWithAPixelByPixelModel) {
    constexpr int side = 12;
    std::mt19937 random(3);
    const auto pick = [&](int least, int most) { return std::uniform_int_distribution(least, most)(random); };
    const auto noise = [&] {
        Pixels values(side * side);
        std::generate(values.begin(), values.end(), [&] { return pick(0, 3); });
        return values;
    };
    const auto any_box = [&] { return Box::of({pick(-4, side), pick(-4, side), pick(0, 16), pick(0, 16)}); };
    for (int round = 0; round < 400; ++round) {
        const Format format = round % 2 == 0 ? Format::indexed8 : Format::rgb565;
        const bool onto_itself = round % 5 == 0;
        Pixels expected = noise();
        const Pixels from = onto_itself ? expected : noise();
        Surface dest = surface_of(expected, format, side);
        Surface other = surface_of(from, format, side);
        Surface& source = onto_itself ? dest : other;
        source.set_color_key(KeyFlags::src_blt, ColorKey{1});
        dest.set_color_key(KeyFlags::dest_blt, ColorKey{2});
        const std::array list{round % 3 == 0 ? Box{0, 0, side, side} : any_box(), any_box()};
        if (round % 3 != 0) {
            attach_list(dest, {list[0], list[1]});
        }
        const Box part = any_box();
        const Point place{pick(-8, side), pick(-8, side)};
        const auto flags = static_cast<FastFlags>(pick(0, 3));
        for (int i = 0; i < side * side; ++i) {
            const Point to{i % side, i / side};
            const Point in{to.x - place.x + part.left, to.y - place.y + part.top};
            if (part.rect().contains(in) && Rect{0, 0, side, side}.contains(in) &&
                (list[0].rect().contains(to) || list[1].rect().contains(to))) {
                const std::uint32_t value = from[in.y * side + in.x];
                const bool skipped = (has(flags, FastFlags::src_color_key) && value == 1) ||
                                     (has(flags, FastFlags::dest_color_key) && expected[i] != 2);
                expected[i] = skipped ? expected[i] : value;
            }
        }
        ASSERT_EQ(dest.blt_fast_clipped(place.x, place.y, source, &part, flags), ok);
        ASSERT_EQ(pixels_of(dest), expected) << "round " << round;
    }
}

} // namespace
} // namespace blitloom::ddraw
