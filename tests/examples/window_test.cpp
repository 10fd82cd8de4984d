// The examples in a real window, where a frame of 400 by 224 pixels is three times enlarged.

#include "support/desktop.hpp"

#include <gtest/gtest.h>

namespace blitloom::test {
namespace {

Point in_window(Point in_frame) {
    return {3 * in_frame.x + 1, 3 * in_frame.y + 1};
}

TEST(Demo, RunsInAWindowUntilEscape) {
    Desktop desktop({EXAMPLE_PROGRAM_DIR "/blitloom_demo"});
    ASSERT_TRUE(desktop.shows(in_window({225, 29}), 0xfff3d6)) << "the corner of the inner boundary";
    const std::uint32_t ground = desktop.pixel(in_window({140, 210}));
    EXPECT_TRUE(eventually([&] { return desktop.pixel(in_window({140, 210})) != ground; }));
    EXPECT_EQ(desktop.quit().status, 0);
}

TEST(Windows, AreRaisedAndDragged) {
    constexpr std::uint32_t yellow = 0xffd95e;
    constexpr std::uint32_t pink = 0xff9cc0;
    Desktop desktop({EXAMPLE_PROGRAM_DIR "/example_windows"});
    ASSERT_TRUE(desktop.shows(in_window({44, 44}), pink));
    ASSERT_TRUE(desktop.shows(in_window({150, 100}), yellow));

    desktop.drag(in_window({50, 50}), in_window({156, 106}));
    EXPECT_TRUE(desktop.shows(in_window({150, 100}), pink));
    EXPECT_TRUE(desktop.shows(in_window({289, 195}), pink));
    EXPECT_NE(desktop.pixel(in_window({44, 44})), pink);
}

TEST(Platformer, IsPlayedWithTheKeys) {
    constexpr std::uint32_t ahead = 0x5e438e;
    constexpr std::uint32_t behind = 0xffd95e;
    const Point on_progress_bar = in_window({204, 13});
    Desktop desktop({EXAMPLE_PROGRAM_DIR "/example_platformer"});
    ASSERT_TRUE(desktop.shows(on_progress_bar, ahead));

    desktop.hold("space");
    desktop.hold("Right");
    EXPECT_TRUE(desktop.shows(on_progress_bar, behind));
    desktop.release("Right");
    desktop.press("r");
    EXPECT_TRUE(desktop.shows(on_progress_bar, ahead));
}

} // namespace
} // namespace blitloom::test
