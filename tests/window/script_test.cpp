// The window with no display.

#include "support/temp_dir.hpp"

#include <blitloom/blitloom.h>
#include <blitloom/c/window.h>
#include <blitloom/canvas.hpp>
#include <blitloom/files.hpp>
#include <blitloom/image_file.hpp>
#include <blitloom/window.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

Window scripted(const std::string& script, WindowOptions options = {}) {
    options.script = script;
    return {"test", {4, 2}, options};
}

TEST(Script, PlaysInputAtItsFrameAndThenCloses) {
    Window window = scripted("down right\nwait 2\nup right\npress pad_down\nwait 57");
    std::vector<Point> directions;
    while (window.next_frame()) {
        directions.push_back(window.input().direction());
    }
    ASSERT_EQ(directions.size(), 60U);
    EXPECT_THAT(std::span(directions).first(4), testing::ElementsAre(Point{1, 0}, Point{1, 0}, Point{0, 1}, Point{}));
    EXPECT_EQ(window.frame_number(), 60);
    EXPECT_EQ(window.milliseconds(), 1000);
    EXPECT_NEAR(window.delta_seconds(), 1 / 60.0, 1e-6);
    EXPECT_FALSE(window.next_frame());
}

TEST(Script, NamesKeysAsScancodeDoes) {
    const std::pair<const char*, Scancode> names[] = {
        {"z", Scancode::z},           {"0", Scancode::digit0},  {"backslash", Scancode::backslash},
        {"/", Scancode::slash},       {"F12", Scancode::f12},   {"up", Scancode::up},
        {"+", Scancode::keypad_plus}, {"menu", Scancode::menu}, {"right_super", Scancode::right_super}};
    for (const auto& [name, key] : names) {
        Window window = scripted(std::string("down ") + name);
        window.poll();
        EXPECT_TRUE(window.input().pressed(key)) << name;
    }
}

TEST(Script, IsReadAsPeopleSaveIt) {
    Window window =
        scripted("\xef\xbb\xbf# a comment\r\n\r\n  MOVE\t3 -1 \rtype Olá, Мир\r\nDown Mouse_Right\nwheel -2\x1a",
                 {.text_input = true});
    window.poll();
    EXPECT_EQ(window.input().mouse(), (Point{3, -1}));
    EXPECT_EQ(window.input().text(), "Olá, Мир");
    EXPECT_TRUE(window.input().down(MouseButton::right));
    EXPECT_EQ(window.input().wheel(), (Point{0, -2}));
}

TEST(Script, NamesTheLineAndTheCauseOfAMistake) {
    const std::pair<const char*, const char*> mistakes[] = {{"wait 1\r\njump", "line 2: there is no command \"jump\""},
                                                            {"press banana", "no key or button \"banana\""},
                                                            {"wait -1", "\"-1\" is not a number from 0"},
                                                            {"wait 1 2", "\"2\" is left over"},
                                                            {"resize 99999 1", "from 1 to 16384"},
                                                            {"save", "ends too soon"}};
    for (const auto& mistake : mistakes) {
        EXPECT_THAT([&] { scripted(mistake.first); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(mistake.second)));
    }
}

TEST(Script, MovesOnForAProgramThatNeverWaitsForAFrame) {
    const Image frame({4, 2}, Format::rgb565);
    int rounds = 0;
    for (Window window = scripted("wait 5"); window.poll() && rounds < 99; ++rounds) {
        window.show(frame);
    }
    EXPECT_EQ(rounds, 6);
    rounds = 0;
    for (Window window = scripted("wait 5"); window.wait_for_input(std::chrono::hours(1)) && rounds < 99;) {
        ++rounds;
    }
    EXPECT_EQ(rounds, 4);
}

TEST(Window, ScalesAFrameAndBlacksOutTheRest) {
    Image frame({4, 2}, Palette{Color::rgb(0x102030), Color::rgb(0xff0000)});
    frame.set_pixel({3, 1}, 1);
    const std::pair<Scaling, Rect> places[] = {
        {Scaling::whole, {1, 3, 8, 4}}, {Scaling::fit, {0, 2, 10, 5}}, {Scaling::stretch, {0, 0, 10, 10}}};
    for (const auto& [scaling, area] : places) {
        const TempDir folder;
        Window window =
            scripted("resize 10 10\nwait 1\nsave " + io::to_utf8(folder / "shot.png"), {.scaling = scaling});
        while (window.next_frame()) {
            Canvas(window.pixels()).clear(white);
            window.show(frame);
        }
        EXPECT_EQ(window.frame_area(), area);
        const Image shot = convert(load_image(folder / "shot.png"), Format::argb8888);
        for (int i = 0; i < 100; ++i) {
            const Point at{i % 10, i / 10};
            const bool red =
                (2 * (at.x - area.x) + 1) * 2 / area.width == 3 && (2 * (at.y - area.y) + 1) >= area.height;
            EXPECT_EQ(shot.pixel(at), !area.contains(at) ? 0xff000000 : red ? 0xffff0000 : 0xff102030) << i;
        }
    }
}

TEST(Window, ShrinksAFrameThatIsTooLarge) {
    Window window = scripted("wait 1");
    window.show(Image({40, 40}, Format::argb8888));
    EXPECT_EQ(window.frame_area(), (Rect{1, 0, 2, 2}));
}

TEST(Window, MayDeclineToClose) {
    Window window = scripted("press escape\nwait 9", {.escape_closes = true});
    EXPECT_FALSE(window.next_frame());
    EXPECT_TRUE(window.next_frame());
    window.close();
    EXPECT_FALSE(window.poll());
    EXPECT_TRUE(window.poll());
}

TEST(Window, RefusesMisuseAndKeepsATitleAsText) {
    EXPECT_THROW(Window("", {0, 5}, {.script = ""}), Error);
    EXPECT_THROW(scripted("", {.frame_rate = -1}), Error);
    Window window = scripted("");
    EXPECT_THROW(window.show(Image()), Error);
    window.set_title("100%s \x1b]0;é\xff");
    EXPECT_EQ(window.title(), "100%s \\x1b]0;é\\xff");
}

TEST(WindowInC, RunsALoop) {
    BlitloomWindowOptions options{};
    options.scale = 3;
    options.script = "wait 1\npress q\naxis right_x 100\nwait 1";
    BlitloomWindow* window = nullptr;
    BlitloomImage* frame = nullptr;
    ASSERT_EQ(blitloom_window_create("C", 4, 2, &options, &window), BLITLOOM_OK);
    ASSERT_EQ(blitloom_image_create(4, 2, BLITLOOM_RGB565, &frame), BLITLOOM_OK);
    blitloom_image_set_pixel(frame, 0, 0, 0xf800);

    std::string presses;
    BlitloomEvent event{};
    for (bool open = true; blitloom_window_next_frame(window, &open) == BLITLOOM_OK && open;) {
        BlitloomButtonState key{};
        EXPECT_EQ(blitloom_window_key(window, BLITLOOM_SCANCODE_Q, &key), BLITLOOM_OK);
        presses += key.pressed && blitloom_window_event(window, 0, &event) == BLITLOOM_OK ? event.shortcut : '.';
        EXPECT_EQ(blitloom_window_show(window, frame), BLITLOOM_OK);
    }
    EXPECT_EQ(presses, ".q.");
    BlitloomWindowState state{};
    BlitloomPixels pixels{};
    double stick = 0;
    blitloom_window_state(window, &state);
    blitloom_window_pixels(window, &pixels);
    blitloom_window_pad_axis(window, BLITLOOM_ANY_PAD, BLITLOOM_AXIS_RIGHT_X, &stick);
    EXPECT_EQ(state.size.width, 12);
    EXPECT_EQ(state.milliseconds, 50);
    EXPECT_EQ(static_cast<std::uint32_t*>(pixels.data)[2] & 0xffffffU, 0xff0000U);
    EXPECT_EQ(stick, 1);
    EXPECT_EQ(blitloom_window_event(window, state.event_count, &event), BLITLOOM_INVALID_ARGUMENT);
    EXPECT_EQ(blitloom_window_key(window, 999, nullptr), BLITLOOM_INVALID_ARGUMENT);
    EXPECT_EQ(blitloom_window_show(nullptr, frame), BLITLOOM_INVALID_ARGUMENT);
    blitloom_image_destroy(frame);
    blitloom_window_destroy(window);
}

} // namespace
} // namespace blitloom::test
