#include <blitloom/error.hpp>
#include <blitloom/input.hpp>

#include <gtest/gtest.h>

namespace blitloom {
namespace {

TEST(Input, TellsHeldFromPressedAndReleased) {
    Input input;
    const auto state = [&] {
        return std::array{input.down(Scancode::x), input.pressed(Scancode::x), input.released(Scancode::x)};
    };
    input.add({.type = EventType::key_down, .key = Scancode::x, .shortcut = 'x'});
    EXPECT_EQ(state(), (std::array{true, true, false}));
    EXPECT_TRUE(input.pressed('x'));

    input.begin_frame();
    input.add({.type = EventType::key_down, .key = Scancode::x, .shortcut = 'x', .repeat = true});
    EXPECT_EQ(state(), (std::array{true, false, false}));
    EXPECT_FALSE(input.pressed('x'));

    input.begin_frame();
    input.add({.type = EventType::key_up, .key = Scancode::x});
    EXPECT_EQ(state(), (std::array{false, false, true}));
}

TEST(Input, SeesATapWithinOneFrame) {
    Input input;
    input.add({.type = EventType::key_down, .key = Scancode::left});
    input.add({.type = EventType::key_up, .key = Scancode::left});
    EXPECT_EQ(input.direction(), (Point{-1, 0}));
    input.begin_frame();
    EXPECT_EQ(input.direction(), (Point{0, 0}));
}

TEST(Input, GivesEachEventTheModifiersOfItsMoment) {
    Input input;
    input.add({.type = EventType::key_down, .key = Scancode::right_shift});
    input.add({.type = EventType::mouse_down});
    input.add({.type = EventType::key_up, .key = Scancode::right_shift});
    input.add({.type = EventType::mouse_up});
    EXPECT_EQ(input.events()[1].modifiers, Modifiers{.shift = true});
    EXPECT_EQ(input.events()[3].modifiers, Modifiers{});
}

TEST(Input, KeepsControllersApartAndLetsGoOfOneThatIsUnplugged) {
    Input input;
    input.add({.type = EventType::pad_axis, .pad = 0, .axis = PadAxis::left_y, .value = 0.15});
    input.add({.type = EventType::pad_axis, .pad = 2, .axis = PadAxis::left_y, .value = -1});
    input.add({.type = EventType::pad_down, .pad = 2, .pad_button = PadButton::start});
    EXPECT_EQ(input.axis(PadAxis::left_y, 0), 0) << "inside the dead zone";
    EXPECT_EQ(input.axis(PadAxis::left_y), -1);
    EXPECT_EQ(input.direction(), (Point{0, -1}));
    EXPECT_FALSE(input.down(PadButton::start, 0));
    EXPECT_FALSE(input.down(PadButton::start, 99));
    EXPECT_TRUE(input.down(PadButton::start, 2));

    input.begin_frame();
    input.add({.type = EventType::pad_disconnected, .pad = 2});
    EXPECT_TRUE(input.released(PadButton::start));
    EXPECT_FALSE(input.connected(2));
    EXPECT_EQ(input.direction(), (Point{0, 0}));
    EXPECT_THROW(input.add({.type = EventType::pad_down, .pad = max_pads}), Error);
}

} // namespace
} // namespace blitloom
