// What the recording from PC-BASIC cannot show: SCREEN 12 and 13, the clip, far coordinates, colours, and the places
// where QBasic differs from it.
#include "art.hpp"

#include <numbers>

namespace blitloom::qbasic {
namespace {

Bytes row_of(const Screen& screen, Point from, int width) {
    return indices_of(screen.pixels().view({from.x, from.y, width, 1}));
}

std::ptrdiff_t count_lit(const ConstImageView& pixels) {
    const Bytes indices = indices_of(pixels);
    return std::ssize(indices) - std::ranges::count(indices, 0);
}

/// The same statement for the same seed, at an offset.
void draw_something(Screen& screen, unsigned seed, Point by) {
    std::mt19937 random(seed);
    const auto pick = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    const auto any = [&] { return Point{by.x + pick(-40, 100), by.y + pick(-40, 80)}; };
    const std::array ends{any(), any()};
    const auto style = static_cast<std::uint16_t>(seed % 3 == 0 ? 0xffff : random());
    const Arc arc{pick(-62, 62) / 10.0, pick(-62, 62) / 10.0, pick(1, 20) / 10.0};
    screen.preset(ends[0]);
    switch (seed % 5) {
    case 0:
        return screen.line(ends[0], ends[1], 200, style);
    case 1:
        return screen.box(ends[0], ends[1], 200, style);
    case 2:
        return screen.fill_box(ends[0], ends[1], 200);
    case 3:
        return screen.circle(ends[0], pick(0, 50), 200, seed % 2 == 0 ? arc : Arc{});
    default:
        return screen.draw("C200 TA" + std::to_string(pick(-360, 360)) + " R30 NE12 D25 M-20,9");
    }
}

TEST(Statements, AreCutByTheEdgeTheViewAndTheClipAndNeverBent) {
    const Region clip{{3, 2, 30, 20}, {40, 10, 30, 30}};
    const Rect view{8, 5, 45, 30};
    for (unsigned seed = 0; seed < 150; ++seed) {
        Image whole({260, 240}, Format::indexed8);
        Screen unclipped(Mode::screen13, whole);
        draw_something(unclipped, seed, {100, 100});

        Image pixels({60, 40}, Format::indexed8);
        Screen screen(Mode::screen13, pixels);
        screen.clip_to(clip);
        screen.view(view.position(), {52, 34});
        draw_something(screen, seed, {-view.x, -view.y});

        Image expected(pixels.size(), Format::indexed8);
        Canvas canvas(expected);
        canvas.clip_to(clip & Region{view});
        canvas.draw(whole, {-100, -100}, {.blend = Blend::copy});
        ASSERT_TRUE(indices_of(pixels) == indices_of(expected)) << "seed " << seed;
    }
}

TEST(Statements, ReachTheEndsOfInt32) {
    Image pixels({8, 8}, Format::indexed8);
    Screen screen(Mode::screen13, pixels);
    screen.line({INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}, 1, 0xff00);
    screen.box({INT32_MAX, INT32_MIN}, {INT32_MIN, INT32_MAX}, 2, 0x1234);
    screen.circle({1e30, -1e30}, 32767, 3, {.start = -1, .aspect = 9});
    screen.draw("S255 R99999 R99999 TA30 U99999");
    EXPECT_EQ(count_lit(pixels), 8);
    EXPECT_EQ(screen.point({7, 7}), 1);
    screen.fill_box({INT32_MIN, INT32_MAX}, {INT32_MAX, INT32_MIN}, 4);
    EXPECT_EQ(count_lit(pixels), 64);
}

TEST(Statements, ColoursOfScreen13) {
    Screen screen(Mode::screen13);
    screen.pset({0, 0});
    screen.color(200);
    screen.pset(step(1, 0));
    screen.pset({2.5, 0.4}, 256 + 7);
    screen.pset({3, 0}, -1);
    screen.draw("R1 C9 BR1 R0");
    EXPECT_EQ(row_of(screen, {0, 0}, 7), (Bytes{15, 200, 7, 255, 255, 9, 0}));
}

TEST(Statements, IllegalArgumentsDrawNothing) {
    Screen screen(Mode::screen13);
    const std::function<void()> calls[] = {
        [&] {
            screen.circle({9, 9}, -1);
        },
        [&] {
            screen.circle({9, 9}, 40000);
        },
        [&] {
            screen.circle({9, 9}, 5, 1, {.start = 7});
        },
        [&] {
            screen.pset({std::nan(""), 0});
        },
        [&] {
            screen.paint_tile({9, 9}, "");
        },
        [&] {
            screen.paint_tile({9, 9}, "aaab", {}, "a");
        },
        [&] { screen.draw("X"); },
        [&] { screen.draw("M5"); },
        [&] { screen.draw("S0"); },
        [&] {
            screen.window({1, 2}, {1, 3});
        },
        [&] { screen.locate(26, 1); },
        [&] { screen.view_print(5, 4); },
        [&] { screen.set_text_rows(43); },
        [&] { screen.color(1, 2); },
        [&] { screen.set_palette(1, 64); },
        [&] { screen.pcopy(0, 1); },
        [&] { screen.cls(3); },
    };
    for (const auto& call : calls) {
        EXPECT_EQ(error_of(call), "Illegal function call") << "call " << &call - calls;
    }
    EXPECT_EQ(count_lit(screen.pixels()), 0);
}

TEST(Circle, AnArcWithNoStartBeginsAtTheRight) {
    Screen screen(Mode::screen12);
    screen.circle({50, 50}, 10, 4, {.end = std::numbers::pi / 2});
    EXPECT_EQ(
        (std::array{screen.point({60, 50}), screen.point({50, 40}), screen.point({40, 50}), screen.point({50, 60})}),
        (std::array{4, 4, 0, 0}));
}

TEST(Paint, RunsUnderTheClipButNotOutOfTheView) {
    Image pixels({9, 3}, Format::indexed8);
    Screen screen(Mode::screen13, pixels);
    screen.clip_to(Region{{0, 0, 3, 3}, {5, 0, 4, 3}});
    screen.view_screen({1, 0}, {7, 2});
    screen.paint({1, 1}, 200);
    EXPECT_EQ(row_of(screen, {0, 2}, 9), (Bytes{0, 200, 200, 0, 0, 200, 200, 200, 0}));
}

TEST(Paint, ABlankTileGoesRoundAnIslandOnce) {
    Image pixels = image_of({9, 9}, Bytes(81, 3));
    Screen screen(Mode::screen13, pixels);
    screen.fill_box({3, 3}, {5, 5});
    screen.paint_tile({0, 0}, {"\0", 1});
    EXPECT_EQ(count_lit(pixels), 9);
    screen.paint_tile({0, 0}, "\x07\x08");
    EXPECT_EQ(indices_of(pixels.view({0, 0, 1, 3})), (Bytes{7, 8, 7}));
}

TEST(Window, LiesOverTheViewportAndMovesPutToo) {
    Screen screen(Mode::screen13);
    screen.view_screen({100, 50}, {200, 150});
    screen.window({-1, -1}, {1, 1});
    EXPECT_EQ(screen.to_pixel({0.5, 0.5}), (Point{175, 75}));
    EXPECT_EQ(screen.to_window({100, 150}), (Vec2{-1, -1}));
    screen.put({0, 0}, GetArray(image_of({1, 1}, {9}), Mode::screen13));
    EXPECT_EQ(screen.pixels().pixel({150, 100}), 9U);
    EXPECT_EQ(screen.get(step(0, 0), step(0.1, 0)).size(), (Size{6, 1}));
}

TEST(Pages, ShareThePaletteAndKeepTheView) {
    Screen screen(Mode::screen7);
    screen.view({10, 10}, {19, 19});
    EXPECT_EQ(screen.page_count(), 8);
    screen.set_pages(7, 0);
    screen.clear(4);
    screen.set_palette(4, 14);
    EXPECT_EQ(count_lit(screen.visible_pixels()), 0);
    screen.pcopy(7, 0);
    EXPECT_EQ(count_lit(screen.visible_pixels()), 100);
    EXPECT_EQ((*screen.visible_pixels().palette())[4], (Color{255, 255, 85}));
}

TEST(Colors, PaletteTakesQBasicsUnits) {
    Screen screen(Mode::screen12);
    screen.set_palette(1, 63 + 21 * 256 + 42 * 65536);
    EXPECT_EQ((*screen.palette())[1], (Color{255, 85, 170}));
    std::array<std::int32_t, 16> numbers{-1, -1, 63};
    screen.palette_using(numbers);
    EXPECT_TRUE(std::ranges::equal(screen.palette()->colors().first(4),
                                   std::array<Color, 4>{{{}, {255, 85, 170}, {255, 0, 0}, {}}}));
    screen.reset_palette();
    EXPECT_TRUE(*screen.palette() == default_palette(Mode::screen12));

    Screen cga(Mode::screen1);
    cga.color(1, 0);
    EXPECT_TRUE(*cga.palette() == (Palette{{0, 0, 170}, {0, 170, 0}, {170, 0, 0}, {170, 85, 0}}));
    Image pixels({1, 1}, Format::indexed8);
    EXPECT_THAT(error_of([&] { Screen(Mode::screen13, pixels).set_palette(0, 0); }), HasSubstr("borrows"));
}

TEST(Colors, PortsRunOnFromEntryToEntry) {
    Screen screen(Mode::screen13);
    screen.out(0x3c8, 255);
    for (const int level : {63, 21, 0, 1, 2, 64 + 3}) {
        screen.out(0x3c9, level);
    }
    EXPECT_EQ((*screen.palette())[255], (Color{255, 85, 0}));
    screen.out(0x3c7, 0);
    EXPECT_EQ((std::array{screen.inp(0x3c9), screen.inp(0x3c9), screen.inp(0x3c9), screen.inp(0x3c9)}),
              (std::array{1, 2, 3, 0}));
    EXPECT_THAT(error_of([&] { screen.out(0x60, 0); }), HasSubstr("port 96"));
}

TEST(Colors, InEgaModesAnIndexIsNotItsEntry) {
    for (const auto& [mode, entry] :
         {std::pair(Mode::screen9, 62), std::pair(Mode::screen7, 22), std::pair(Mode::screen12, 14)}) {
        Screen screen(mode);
        screen.out(0x3c8, entry);
        for (const int level : {0, 21, 63}) {
            screen.out(0x3c9, level);
        }
        EXPECT_EQ((*screen.palette())[14], (Color{0, 85, 255})) << info(mode).name;
    }
}

TEST(Print, IgnoresTheViewButNotTheClip) {
    Screen screen(Mode::screen12);
    screen.view({100, 100}, {200, 200});
    screen.clip_to(Rect{0, 0, 12, 480});
    screen.print(u8"██");
    EXPECT_EQ(count_lit(screen.pixels()), 12 * 16);
    screen.pset({-100, -50});
    EXPECT_EQ(count_lit(screen.pixels()), 12 * 16) << "the view holds again";
}

TEST(Print, AFullRowIsFollowedByNoBlankOne) {
    Screen screen(Mode::screen13);
    screen.print_line(std::string(40, 'x'));
    EXPECT_EQ(screen.row(), 2);
    screen.locate(25, 40);
    screen.print("x");
    EXPECT_GT(count_lit(screen.pixels().view({0, 0, 320, 8})), 0) << "the last cell scrolls nothing";
}

TEST(Print, GridOfEachMode) {
    using enum Mode;
    for (const auto& [mode, size] : {std::pair(screen13, Size{40, 25}),
                                     {screen12, {80, 30}},
                                     {screen9, {80, 25}},
                                     {screen3, {80, 25}},
                                     {tandy3, {20, 25}}}) {
        EXPECT_EQ(Screen(mode).text_size(), size) << info(mode).name;
    }
    Screen screen(screen12);
    screen.set_text_rows(60);
    screen.locate(60, 80);
    screen.print("\xdb");
    EXPECT_EQ(count_lit(screen.pixels().view({632, 472, 8, 8})), 64);
}

TEST(Put, AnArrayDrawsTheSameOnceItIsPrepared) {
    for (const Mode mode : {Mode::screen13, Mode::screen12}) {
        const GetArray array(image_of({3, 1}, {1, 2, 3}), mode);
        for (int round = 0; round < 16; ++round) {
            Image pixels = image_of({3, 1}, {8, 8, 8});
            Screen screen(mode, pixels);
            screen.put_transparent({0, 0}, array, round % 4 == 3 ? 1 : 2, round % 3 == 2 ? Verb::bit_or : Verb::pset);
            const auto with = [&](int index) { return static_cast<std::uint8_t>(round % 3 == 2 ? index | 8 : index); };
            EXPECT_EQ(indices_of(pixels), round % 4 == 3 ? (Bytes{8, with(2), with(3)}) : (Bytes{with(1), 8, with(3)}));
        }
    }
}

} // namespace
} // namespace blitloom::qbasic
