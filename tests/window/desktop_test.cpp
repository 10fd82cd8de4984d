// The window on a real X server, through probe.cpp.

#include "support/desktop.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

testing::AssertionResult prints(Desktop& desktop, const std::string& line) {
    const bool printed = eventually([&] { return desktop.program().out().find(line + '\n') != std::string::npos; });
    return testing::AssertionResult(printed) << "no \"" << line << "\" in:\n" << desktop.program().out();
}

TEST(RealWindow, ShowsFramesAndReportsInput) {
    Desktop desktop({WINDOW_PROBE});
    EXPECT_EQ(desktop.title(), "probe");
    ASSERT_TRUE(desktop.shows({399, 199}, 0x336699));

    desktop.press("shift+w");
    EXPECT_TRUE(prints(desktop, "key 26 119 w shift"));
    EXPECT_TRUE(prints(desktop, "text W"));

    // Twice enlarged, with its corner at (25, 100).
    desktop.resize({250, 300});
    ASSERT_TRUE(prints(desktop, "resize 250 300"));
    EXPECT_TRUE(desktop.shows({24, 100}, 0));
    EXPECT_TRUE(desktop.shows({25, 100}, 0x336699));
    desktop.drag({46, 105}, {24, 99});
    EXPECT_TRUE(prints(desktop, "click 10 2"));
    EXPECT_TRUE(prints(desktop, "move -1 -1"));
    desktop.press("F2");
    EXPECT_TRUE(prints(desktop, "move 77 33"));

    desktop.press("F1");
    EXPECT_TRUE(prints(desktop, " axis 1 -1"));
    EXPECT_TRUE(prints(desktop, " button 3"));
    EXPECT_TRUE(prints(desktop, " gone"));
    EXPECT_EQ(desktop.quit().status, 0);
}

TEST(RealWindow, GivesShortcutsOnEveryLayout) {
    // X numbers the key that bears Q on a US keyboard 24.
    const std::array<const char*, 3> cases[] = {
        {"ru", "24", "key 20 1081 q"}, {"gr", "24", "key 20 59 q"}, {"fr", "24", "key 20 97 a"}};
    for (const auto& [layout, key, line] : cases) {
        Desktop desktop({"sh", "-c", R"(setxkbmap "$0" && exec "$1")", layout, WINDOW_PROBE});
        desktop.press(key);
        EXPECT_TRUE(prints(desktop, line));
    }
}

TEST(RealWindow, PrintsOnlyItsOwnMessageOutsideADesktopSession) {
    if (std::filesystem::exists("/dev/dri")) {
        GTEST_SKIP() << "SDL might take over the console";
    }
    const Outcome outcome = run(on_display(
        "", "", {"env", "-u", "SDL_VIDEODRIVER", "-u", "XDG_RUNTIME_DIR", "-u", "WAYLAND_DISPLAY", WINDOW_PROBE}));
    EXPECT_EQ(outcome.err, "cannot open a window: there is no display\n");
}

TEST(RealWindow, SaysWhenThereIsNoDisplayUnlessAScriptIsNamed) {
    const Outcome alone = run(on_display("", "dummy", {WINDOW_PROBE}));
    EXPECT_EQ(alone.status, 1);
    EXPECT_EQ(alone.err, "cannot open a window: there is no display\n");

    const TempDir folder;
    std::ofstream(folder / "script") << "move 5 6\npress mouse_left\nwait 1\n";
    const Outcome scripted =
        run(on_display("", "dummy", {"BLITLOOM_SCRIPT=" + (folder / "script").string(), WINDOW_PROBE}));
    EXPECT_EQ(scripted.status, 0);
    EXPECT_THAT(scripted.out, testing::HasSubstr("click 5 6"));
}

} // namespace
} // namespace blitloom::test
