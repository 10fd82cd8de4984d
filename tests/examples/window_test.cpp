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
    constexpr std::uint32_t unlit = 0x5e438e;
    constexpr std::uint32_t lit = 0xffd95e;
    Desktop desktop({EXAMPLE_PROGRAM_DIR "/example_platformer"});
    const auto pips = [&](std::uint32_t color) {
        const Image row = desktop.capture({0, in_window({0, 6}).y, 500, 1});
        return std::count(row.view().row<std::uint32_t>(0), row.view().row<std::uint32_t>(0) + 500, color) / 9;
    };
    ASSERT_TRUE(desktop.shows(in_window({6, 6}), unlit));
    ASSERT_EQ(pips(lit), 0);

    desktop.hold("space");
    desktop.hold("Right");
    EXPECT_TRUE(eventually([&] { return pips(lit) > 0; }));
    desktop.release("Right");
    desktop.press("r");
    EXPECT_TRUE(eventually([&] { return pips(lit) == 0; }));
}

} // namespace
} // namespace blitloom::test
