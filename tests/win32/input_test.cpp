#include "game.hpp"

#include <array>

namespace blitloom::win32 {
namespace {

using Sent = std::vector<std::array<std::uint64_t, 3>>;

class Keys : public Game {
protected:
    /// Each message, with its wParam and lParam.
    static Sent after(std::initializer_list<Event> events) {
        for (const Event& event : events) {
            host().post(event);
        }
        Sent sent;
        for (const MSG& message : pump()) {
            sent.push_back({message.message, message.wParam, static_cast<std::uint64_t>(message.lParam)});
        }
        return sent;
    }

    static Event down(Scancode key, char shortcut = 0) {
        return {.type = EventType::key_down, .key = key, .shortcut = shortcut};
    }
    static Event up(Scancode key, char shortcut = 0) {
        return {.type = EventType::key_up, .key = key, .shortcut = shortcut};
    }
};

TEST_F(Keys, BecomeMessagesAndStates) {
    EXPECT_EQ(after({down(Scancode::right_shift), down(Scancode::left)}),
              (Sent{{WM_KEYDOWN, VK_SHIFT, 0x360001}, {WM_KEYDOWN, VK_LEFT, 0x14b0001}}));
    EXPECT_EQ(static_cast<WORD>(GetAsyncKeyState(VK_LEFT)), 0x8001);
    EXPECT_EQ(static_cast<WORD>(GetAsyncKeyState(VK_LEFT)), 0x8000);
    EXPECT_LT(GetKeyState(VK_RSHIFT), 0);
    EXPECT_EQ(GetKeyState(VK_LSHIFT), 0);
    EXPECT_EQ(after({up(Scancode::left), up(Scancode::right_shift)})[0], (Sent{{WM_KEYUP, VK_LEFT, 0xc14b0001}})[0]);
    GetAsyncKeyState(VK_SHIFT);
    EXPECT_EQ(GetAsyncKeyState(VK_SHIFT), 0);
}

TEST_F(Keys, FollowTheLayoutAndTypeCharacters) {
    // The key at Q's place on a French keyboard, with a dead key before it.
    EXPECT_EQ(after({down(Scancode::q, 'a'), {.type = EventType::text, .text = "\u00e2"}, up(Scancode::q, 'a')}),
              (Sent{{WM_KEYDOWN, 'A', 0x100001}, {WM_CHAR, 0xe2, 0x100001}, {WM_KEYUP, 'A', 0xc0100001}}));
    EXPECT_EQ(after({down(Scancode::enter), up(Scancode::enter)})[1][1], '\r');
}

TEST_F(Keys, TheMouseIsGivenInTheClientArea) {
    EXPECT_EQ(after({{.type = EventType::mouse_move, .position = {1, 1}},
                     {.type = EventType::mouse_move, .position = {7, 9}},
                     {.type = EventType::mouse_down, .position = {7, 9}, .button = MouseButton::right, .clicks = 2},
                     {.type = EventType::mouse_up, .position = {7, 9}, .button = MouseButton::right}}),
              (Sent{{WM_MOUSEMOVE, 0, 0x90007}, {WM_RBUTTONDBLCLK, MK_RBUTTON, 0x90007}, {WM_RBUTTONUP, 0, 0x90007}}));
    POINT cursor;
    GetCursorPos(&cursor);
    EXPECT_EQ((Point{cursor.x, cursor.y}), (Point{37, 29}));
    EXPECT_EQ(after({{.type = EventType::mouse_move, .position = {-500, 9}}}), Sent{});
    GetCursorPos(&cursor);
    EXPECT_EQ(cursor.x, 0);
}

TEST_F(Keys, FocusAndClosingReachTheWindow) {
    after({{.type = EventType::focus_lost}});
    EXPECT_EQ(GetActiveWindow(), nullptr);
    after({{.type = EventType::focus_gained}});
    EXPECT_EQ(GetActiveWindow(), window);
    after({down(Scancode::left_alt), down(Scancode::f4), up(Scancode::f4), up(Scancode::left_alt)});
    EXPECT_EQ(IsWindow(window), FALSE);
}

} // namespace
} // namespace blitloom::win32
