#include "surfaces.hpp"

namespace blitloom::ddraw {
namespace {

using Blt = BigAndSmall;

TEST_F(Blt, RefusesBadDestinationRectangles) {
    for (const Box& rect : bad_rects) {
        EXPECT_EQ(small.blt(&rect, &big, nullptr), invalid_rect);
        EXPECT_EQ(fill(small, &rect, 1), invalid_rect);
    }
    EXPECT_EQ(fill(small, at({0, 0, 65, 65}), 1), invalid_rect);
    EXPECT_EQ(pixels_of(small), Pixels(64 * 64, 0));
}

TEST_F(Blt, RefusesBadSourceRectangles) {
    for (const Box& rect : bad_rects) {
        EXPECT_EQ(big.blt(nullptr, &small, &rect), invalid_rect);
    }
}

TEST_F(Blt, NullRectanglesStretchWholeSurfaces) {
    fill(big, at({64, 0, 128, 128}), 5);
    EXPECT_EQ(small.blt(nullptr, &big, nullptr), ok);
    EXPECT_EQ(small.pixels().pixel({31, 63}) & 0xffffffU, 0U);
    EXPECT_EQ(small.pixels().pixel({32, 63}) & 0xffffffU, 5U);
    fill(big, nullptr, 7);
    EXPECT_EQ(big.blt(nullptr, &small, nullptr), ok);
    EXPECT_EQ(big.pixels().pixel({63, 127}) & 0xffffffU, 0U);
    EXPECT_EQ(big.pixels().pixel({64, 127}) & 0xffffffU, 5U);
}

TEST_F(Blt, NeedsASourceOrAFill) {
    EXPECT_EQ(small.blt(nullptr, nullptr, nullptr, BltFlags::wait), invalid_params);
    for (const Box& rect : bad_rects) {
        EXPECT_EQ(small.blt(&rect, nullptr, &rect), invalid_params);
    }
}

TEST_F(Blt, IsBusyWhileEitherSurfaceIsLocked) {
    ImageView view;
    ASSERT_EQ(small.lock(nullptr, view), ok);
    EXPECT_EQ(small.blt(nullptr, &big, nullptr), surface_busy);
    EXPECT_EQ(big.blt(nullptr, &small, nullptr), surface_busy);
    EXPECT_EQ(fill(small, nullptr, 1), surface_busy);
    ASSERT_EQ(small.unlock(), ok);
    EXPECT_EQ(big.blt(nullptr, &small, nullptr), ok);
}

TEST_F(Blt, FillIgnoresTheSourceRectangle) {
    const BltFx fx{.fill_color = 3};
    EXPECT_EQ(small.blt(nullptr, nullptr, bad_rects.data(), BltFlags::color_fill, &fx), ok);
    EXPECT_EQ(pixels_of(small), Pixels(64 * 64, 3));
}

TEST_F(Blt, FillTakesNoSourceNoRopAndNeedsItsFx) {
    const BltFx fx;
    EXPECT_EQ(small.blt(nullptr, &big, nullptr, BltFlags::color_fill, &fx), invalid_params);
    EXPECT_EQ(small.blt(bad_rects.data(), &big, nullptr, BltFlags::color_fill, &fx), invalid_params);
    EXPECT_EQ(small.blt(nullptr, nullptr, nullptr, BltFlags::color_fill), invalid_params);
    EXPECT_EQ(small.blt(nullptr, nullptr, nullptr, BltFlags::color_fill | BltFlags::rop, &fx), invalid_params);
}

TEST(BltFill, ValueIsCutToTheDepth) {
    for (const auto& [format, expected] :
         {std::pair{Format::argb8888, 0xdeadbeefU}, {Format::rgb565, 0xbeefU}, {Format::indexed8, 0xefU}}) {
        Surface surface = surface_of({0, 0}, format);
        EXPECT_EQ(fill(surface, at({1, 0, 2, 1}), 0xdeadbeef), ok);
        EXPECT_EQ(pixels_of(surface), (Pixels{0, expected}));
    }
}

TEST(BltRop, DoesBlacknessWhitenessAndCopyAlone) {
    Surface dest = surface_of({0x123456}, Format::xrgb8888);
    const Surface source = surface_of({0x654321}, Format::xrgb8888);
    const auto with = [&](Rop rop, const Surface* from) {
        const BltFx fx{.rop = rop};
        return dest.blt(nullptr, from, nullptr, BltFlags::rop, &fx);
    };
    for (const Rop rop : {Rop::src_and, Rop::src_paint, Rop::src_invert, Rop::dst_invert, Rop::pat_copy}) {
        EXPECT_EQ(with(rop, &source), no_raster_op_hw);
    }
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::ddrops), no_raster_op_hw);
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::rop), invalid_params);
    EXPECT_EQ(with(Rop::src_copy, nullptr), invalid_params);
    EXPECT_EQ(pixels_of(dest), Pixels{0x123456});
    EXPECT_EQ(with(Rop::blackness, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), Pixels{0});
    EXPECT_EQ(with(Rop::whiteness, &source), ok);
    EXPECT_EQ(pixels_of(dest)[0] & 0xffffffU, 0xffffffU);
    EXPECT_EQ(with(Rop::src_copy, &source), ok);
    EXPECT_EQ(pixels_of(dest)[0] & 0xffffffU, 0x654321U);
}

TEST(BltOverlap, ScreenOntoItselfStretchedOrNot) {
    for (const int right : {640, 480}) {
        Surface screen({.size = {640, 480}, .format = Format::rgb565});
        ImageView view;
        screen.lock(nullptr, view);
        for (int x = 0; x < 640; ++x) {
            view.set_pixel({x, 479}, x);
        }
        screen.unlock();
        EXPECT_EQ(screen.blt(at({0, 0, 480, 480}), &screen, at({160, 0, right, 480})), ok);
        for (int x = 0; x < 640; ++x) {
            ASSERT_EQ(screen.pixels().row<std::uint16_t>(479)[x],
                      x < 480 ? 160 + (2 * x + 1) * (right - 160) / 960 : x);
        }
    }
}

/// Rows of small values, which every depth holds as they are.
class BltRow : public testing::TestWithParam<Format> {
protected:
    static Surface row(const Pixels& values) { return surface_of(values, GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(EachFormat, BltRow, testing::ValuesIn(all_formats),
                         [](const auto& test) { return name(test.param); });

TEST_P(BltRow, OverlapDoesNotSmear) {
    Surface surface = row({1, 2, 3, 4, 5});
    EXPECT_EQ(surface.blt(at({1, 0, 5, 1}), &surface, at({0, 0, 4, 1})), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{1, 1, 2, 3, 4}));
}

TEST_P(BltRow, KeyedOverlapDoesNotSmear) {
    Surface surface = row({1, 2, 3, 4, 5});
    surface.set_color_key(KeyFlags::src_blt, ColorKey{77});
    EXPECT_EQ(surface.blt(at({1, 0, 5, 1}), &surface, at({0, 0, 4, 1}), BltFlags::key_src), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{1, 1, 2, 3, 4}));
}

TEST_P(BltRow, OnePieceOfTheClipDoesNotFeedTheNext) {
    Surface surface = row({1, 2, 3, 4, 5, 6});
    attach_list(surface, {{2, 0, 3, 1}, {4, 0, 6, 1}});
    EXPECT_EQ(surface.blt(at({2, 0, 6, 1}), &surface, at({0, 0, 4, 1})), ok);
    EXPECT_EQ(pixels_of(surface), (Pixels{1, 2, 1, 4, 3, 4}));
}

TEST_P(BltRow, ClippedMirrorIsACropOfTheWhole) {
    const Surface source = row({1, 2, 3, 4});
    const BltFx fx{.effects = Effects::mirror_left_right};
    Surface whole = row(Pixels(4, dot));
    Surface clipped = row(Pixels(4, dot));
    attach_list(clipped, {{0, 0, 2, 1}});
    EXPECT_EQ(whole.blt(nullptr, &source, nullptr, BltFlags::ddfx, &fx), ok);
    EXPECT_EQ(clipped.blt(nullptr, &source, nullptr, BltFlags::ddfx, &fx), ok);
    EXPECT_EQ(pixels_of(whole), (Pixels{4, 3, 2, 1}));
    EXPECT_EQ(pixels_of(clipped), (Pixels{4, 3, dot, dot}));
}

TEST_P(BltRow, ClippedStretchIsACropOfTheWhole) {
    const Surface source = row({1, 2, 3});
    Surface whole = row(Pixels(8, dot));
    Surface clipped = row(Pixels(8, dot));
    attach_list(clipped, {{2, 0, 8, 1}});
    EXPECT_EQ(whole.blt(nullptr, &source, nullptr), ok);
    EXPECT_EQ(clipped.blt(nullptr, &source, nullptr), ok);
    EXPECT_EQ(pixels_of(whole), (Pixels{1, 1, 1, 2, 2, 3, 3, 3}));
    EXPECT_EQ(pixels_of(clipped), (Pixels{dot, dot, 1, 2, 2, 3, 3, 3}));
}

TEST(BltEffects, MirrorsAndQuarterTurns) {
    const Surface source = surface_of({1, 2, 3, 4}, Format::indexed8, 2);
    const std::pair<Effects, Pixels> cases[] = {
        {Effects::mirror_up_down, {3, 4, 1, 2}}, {Effects::mirror_up_down | Effects::mirror_left_right, {4, 3, 2, 1}},
        {Effects::rotate_90, {3, 1, 4, 2}},      {Effects::rotate_180, {4, 3, 2, 1}},
        {Effects::rotate_270, {2, 4, 1, 3}},     {Effects::rotate_90 | Effects::mirror_left_right, {1, 3, 2, 4}},
    };
    for (const auto& [effects, expected] : cases) {
        Surface dest = surface_of(Pixels(4, dot), Format::indexed8, 2);
        const BltFx fx{.effects = effects};
        EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::ddfx, &fx), ok);
        EXPECT_EQ(pixels_of(dest), expected);
        EXPECT_EQ(dest.blt(nullptr, &source, nullptr, BltFlags::rotation_angle, &fx), no_rotation_hw);
    }
}

TEST(BltEffects, DoNotLastToTheNextBlit) {
    Surface source = surface_of({1, 2});
    Surface dest = surface_of(Pixels(4, dot));
    const BltFx fx{.effects = Effects::mirror_left_right, .dest_key = {77}, .src_key = {1}};
    const BltFlags all = BltFlags::ddfx | BltFlags::key_src_override | BltFlags::key_dest_override;
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, all, &fx), ok);
    EXPECT_EQ(dest.blt_fast(0, 0, source, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{1, 2, dot, dot}));
    EXPECT_EQ(dest.blt(nullptr, &source, nullptr, all, &fx), ok);
    EXPECT_EQ(dest.blt(at({1, 0, 3, 1}), &source, nullptr), ok);
    EXPECT_EQ(pixels_of(dest), (Pixels{1, 1, 2, dot}));
}

TEST(BltPanning, NegativeRightOrBottomEdgeDrawsNothing) {
    const Surface source = surface_of(Pixels(16, 1), Format::indexed8, 4);
    Surface dest = surface_of(Pixels(16, dot), Format::indexed8, 4);
    const Box off_screen[] = {{-8, 0, -4, 4}, {0, -8, 4, -4}};
    for (const Box& rect : off_screen) {
        EXPECT_EQ(dest.blt(&rect, &source, nullptr), invalid_rect);
    }
    attach_list(dest, {{0, 0, 4, 4}});
    for (const Box& rect : off_screen) {
        EXPECT_EQ(dest.blt(&rect, &source, nullptr), ok);
    }
    EXPECT_EQ(dest.blt(at({INT32_MIN, 0, INT32_MAX, 4}), &source, nullptr), invalid_rect);
    EXPECT_EQ(pixels_of(dest), Pixels(16, dot));
}

} // namespace
} // namespace blitloom::ddraw
