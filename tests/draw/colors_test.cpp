// Values that can be worked out by hand, for the rules that the reference renderer shares with the library.

#include "draw/pictures.hpp"

#include <blitloom/canvas.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <type_traits>

namespace blitloom::test {
namespace {

constexpr Color magenta = Color::rgb(0xff00ff);

TEST(Fades, On16BitsStayGreyAndArrive) {
    for (const Format format : {Format::rgb565, Format::rgb555}) {
        for (int alpha = 8; alpha < 255; alpha += 3) {
            for (const std::uint8_t goal : {std::uint8_t{0}, std::uint8_t{255}}) {
                Image screen({1, 1}, format);
                Canvas canvas(screen);
                canvas.clear(goal == 0 ? white : Color{});
                Color seen;
                for (int step = 0; step < 40; ++step) {
                    canvas.fill(screen.rect(), Color{goal, goal, goal, static_cast<std::uint8_t>(alpha)});
                    seen = to_color(screen.pixel({}), format);
                    ASSERT_EQ(seen.r, seen.b);
                    ASSERT_LE(std::abs(seen.g - seen.r), 10)
                        << name(format) << ", alpha " << alpha << ", step " << step;
                }
                EXPECT_LE(std::max(std::abs(seen.r - goal), std::abs(seen.g - goal)), 12) << "alpha " << alpha;
            }
        }
    }
}

TEST(Fades, OfWhiteByTwentyFaintStepsGiveDarkGrey) {
    Image screen({1, 1}, Format::rgb565);
    Canvas canvas(screen);
    canvas.clear(white);
    for (int step = 0; step < 20; ++step) {
        canvas.fill(screen.rect(), Color{0, 0, 0, 8});
    }
    EXPECT_EQ(to_color(screen.pixel({}), Format::rgb565), (Color{90, 93, 90}));
}

TEST(Keys, JudgeTranslucentArtByItsStraightColor) {
    const std::uint32_t half_clear = premultiply({255, 0, 255, 128});
    const Image art = picture({half_clear, 0xff800080}, Format::argb8888);
    const auto keyed = [&](Key key) {
        Image frame(art.size(), Format::argb8888);
        Canvas(frame).draw(Sprite(art, {.key = key}), {});
        return pixels_of(frame);
    };
    EXPECT_EQ(keyed(0xff00ff), (Pixels{0, 0xff800080}));
    EXPECT_EQ(keyed(magenta), (Pixels{0, 0xff800080}));
    EXPECT_EQ(keyed(0x800080), (Pixels{half_clear, 0}));
}

TEST(Keys, MayBeAColorInEveryFormat) {
    Image indexed({3, 1}, Palette{magenta, white, magenta});
    indexed.set_pixel({1, 0}, 1);
    indexed.set_pixel({2, 0}, 2);
    for (const Format format : {Format::indexed8, Format::rgb555, Format::rgb565, Format::rgb888, Format::xrgb8888,
                                Format::argb8888, Format::xbgr8888, Format::abgr8888}) {
        Image frame({3, 2}, Format::argb8888);
        Canvas(frame).draw(convert(indexed, format), {0, 0}, {.key = magenta});
        Canvas(frame).draw(Sprite(convert(indexed, format), {.key = magenta}), {0, 1});
        EXPECT_EQ(pixels_of(frame), (Pixels{0, 0xffffffff, 0, 0, 0xffffffff, 0})) << name(format);
    }
}

TEST(Formats, HaveTheBytesThatTheirNamesSay) {
    const auto bytes_of = [](Format format) {
        const Image image = convert(picture({0xff112233}, Format::argb8888), format);
        return std::vector<int>(image.view().row(0), image.view().row(0) + bytes_per_pixel(format));
    };
    EXPECT_EQ(bytes_of(Format::abgr8888), (std::vector{0x11, 0x22, 0x33, 0xff}));
    EXPECT_EQ(bytes_of(Format::xbgr8888), (std::vector{0x11, 0x22, 0x33, 0xff}));
    EXPECT_EQ(bytes_of(Format::rgb888), (std::vector{0x33, 0x22, 0x11}));
    EXPECT_EQ(bytes_of(Format::rgb555), (std::vector{0x86, 0x08}));
    EXPECT_EQ(bytes_of(Format::alpha8), std::vector{0xff});
}

TEST(Masks, AreDrawnInTheTint) {
    Image frame = picture({0xff0000ff, 0xff0000ff, 0xff0000ff}, Format::xrgb8888);
    Canvas(frame).draw(picture({0, 51, 255}, Format::alpha8), {}, {.tint = Color::rgb(0xff0000)});
    EXPECT_EQ(pixels_of(frame), (Pixels{0xff0000ff, 0xff3300cc, 0xffff0000}));
}

TEST(Flash, ChangesColorsButNotAlpha) {
    Image frame({3, 1}, Format::argb8888);
    const Image art = picture({0, 0x80000080, 0xff0000ff}, Format::argb8888);
    Canvas(frame).draw(art, {}, {.flash = white});
    EXPECT_EQ(pixels_of(frame), (Pixels{0, 0x80808080, 0xffffffff}));
    Canvas(frame).draw(art, {}, {.flash = {255, 0, 0, 51}, .blend = Blend::copy});
    EXPECT_EQ(frame.pixel({2, 0}), 0xff3300ccU);
}

TEST(Filtering, ShowsNoFringeOfTheKey) {
    const Sprite art(picture({0x00ff00, 0xff00ff}, Format::xrgb8888), {.key = magenta});
    Image frame({4, 1}, Format::argb8888);
    Canvas(frame).draw(art, {}, {.size = Size{4, 1}, .filter = Filter::bilinear});
    EXPECT_EQ(pixels_of(frame), (Pixels{0xff00ff00, 0xbf00bf00, 0x40004000, 0}));
}

TEST(Indices, OfTranslucentColorsAreCopiedFromAWideSprite) {
    Pixels row(300, 1);
    row[100] = 0;
    Image art = picture(row);
    art.set_palette({Color{0, 0, 0, 0}, Color{255, 0, 0, 100}});
    Image frame(art.size(), Format::indexed8);
    Canvas(frame).draw(Sprite(art), {});
    EXPECT_EQ(pixels_of(frame), row);
}

TEST(Opacities, TakeALevelOrAFractionButNeverOneForTheOther) {
    static_assert(!std::is_assignable_v<Opacity&, double> && !std::is_assignable_v<Opacity&, float>);
    EXPECT_EQ(Opacity::of(0.5), 128);
    EXPECT_EQ(Opacity::of(1.2), 255);
    EXPECT_EQ(Opacity::of(-1), 0);
    EXPECT_EQ(Opacity(300), 255);
    EXPECT_EQ(Opacity(3) -= 5, 0);
}

TEST(Opacities, MultiplyEveryLevelExactly) {
    Image ramp({256, 1}, Format::xrgb8888);
    for (std::int32_t x = 0; x < 256; ++x) {
        ramp.set_pixel({x, 0}, static_cast<std::uint32_t>(x) * 0x010101);
    }
    Image frame(ramp.size(), Format::argb8888);
    for (std::uint32_t opacity = 0; opacity < 256; ++opacity) {
        Canvas(frame).draw(ramp, {}, {.opacity = opacity, .blend = Blend::copy});
        for (std::uint32_t x = 0; x < 256; ++x) {
            ASSERT_EQ(frame.view().row<std::uint32_t>(0)[x], opacity << 24U | (2 * x * opacity + 255) / 510 * 0x010101);
        }
    }
}

} // namespace
} // namespace blitloom::test
