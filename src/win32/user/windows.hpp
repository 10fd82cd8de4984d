#pragma once

#include "win32/screen/screen.hpp"
#include "win32/system/handles.hpp"

#include <string>
#include <vector>

namespace blitloom::win32 {

struct WindowClass {
    ATOM atom = 0;
    UINT style = 0;
    WNDPROC procedure = nullptr;
    int extra_bytes = 0;
    HCURSOR cursor = nullptr;
    HBRUSH background = nullptr;
};

/// What an HWND names: a top-level window. Its frame takes up room on the screen, but is never drawn.
struct GameWindow {
    HWND handle = nullptr;
    /// A copy, whose procedure the game may replace.
    WindowClass kind;
    HINSTANCE instance = nullptr;
    std::wstring title;
    DWORD style = 0;
    DWORD extended_style = 0;
    LONG_PTR user_data = 0;
    std::vector<std::uint8_t> extra;

    /// With the frame, on the screen.
    Box outer;
    /// The client area on the screen.
    ddraw::Window client;
    /// Whether it has had its first WM_SIZE and WM_MOVE.
    bool knows_place = false;
    bool being_destroyed = false;

    /// The part of the client area that waits for WM_PAINT, and whether it must be erased first.
    RECT invalid{};
    bool erase = false;

    [[nodiscard]] bool visible() const { return (style & WS_VISIBLE) != 0; }
};

struct Desktop {
    std::map<std::string, WindowClass> classes;
    Handles<HWND, GameWindow> windows;
    /// The one that the host shows, and that gets the input.
    HWND shown = nullptr;
    /// The same, or null while the user is in another program.
    HWND active = nullptr;
    /// The one that DirectDraw has given the whole screen.
    HWND full_screen = nullptr;
};

/// Shared, because a window may be destroyed by any message that is sent to it.
inline std::shared_ptr<GameWindow> find_window(HWND handle) {
    return global<Desktop>().windows.find(handle);
}

/// Moves a window, without telling it.
void place(GameWindow& window, Box outer);
/// Sends WM_SIZE and WM_MOVE.
void announce_place(GameWindow& window);
/// Gives a window the input and the host, or with null takes the input away.
void activate(HWND handle);
/// Makes a window cover the screen, with no frame. Null ends that.
void set_full_screen(HWND handle);

/// Adds a message to the queue, unless that is full. `typed` is the character that TranslateMessage() makes of a key.
bool post_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam, wchar_t typed = 0);
/// Drops a destroyed window's messages and timers.
void forget_messages(HWND handle);

/// Turns what has happened in the host into messages, waiting at most so long for it.
void read_input(std::chrono::milliseconds longest = {});
/// Keeps GetKeyState() in step with the messages that the game has taken.
void note_taken(const MSG& message);
/// On the screen, as of the last read_input().
POINT cursor_position();

} // namespace blitloom::win32
