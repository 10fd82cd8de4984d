// The host's events, as Windows' messages and key states.
#include "win32/user/windows.hpp"

#include <blitloom/files.hpp>

#include <array>
#include <thread>
#include <utility>

namespace blitloom::win32 {
namespace {

/// As GetKeyboardState() gives them.
using KeyStates = std::array<BYTE, 256>;
constexpr BYTE key_held = 0x80;
constexpr BYTE key_toggled = 0x01;

struct Devices {
    /// The keys as they are. Here the low bit says that a key went down since GetAsyncKeyState() last asked.
    KeyStates now{};
    std::array<Clock::time_point, 256> pressed_at{};
    /// The keys as of the last message that the game took.
    KeyStates taken{};
    POINT cursor{};
    std::optional<RECT> cursor_limits;
    int cursor_count = 0;
    HCURSOR cursor_shape = LoadIcon(nullptr, IDC_ARROW);
    HWND capture = nullptr;
    Clock::time_point read_at;
};

struct KeyCodes {
    BYTE virtual_key = 0;
    /// The PC keyboard's code, with KF_EXTENDED.
    WORD scan = 0;
};

// clang-format off
/// By Scancode, from `a` to `menu`.
constexpr KeyCodes main_keys[] = {
    {'A', 0x1e}, {'B', 0x30}, {'C', 0x2e}, {'D', 0x20}, {'E', 0x12}, {'F', 0x21}, {'G', 0x22}, {'H', 0x23}, {'I', 0x17},
    {'J', 0x24}, {'K', 0x25}, {'L', 0x26}, {'M', 0x32}, {'N', 0x31}, {'O', 0x18}, {'P', 0x19}, {'Q', 0x10}, {'R', 0x13},
    {'S', 0x1f}, {'T', 0x14}, {'U', 0x16}, {'V', 0x2f}, {'W', 0x11}, {'X', 0x2d}, {'Y', 0x15}, {'Z', 0x2c},
    {'1', 2}, {'2', 3}, {'3', 4}, {'4', 5}, {'5', 6}, {'6', 7}, {'7', 8}, {'8', 9}, {'9', 10}, {'0', 11},
    {VK_RETURN, 0x1c}, {VK_ESCAPE, 1}, {VK_BACK, 0x0e}, {VK_TAB, 0x0f}, {VK_SPACE, 0x39}, {VK_OEM_MINUS, 0x0c},
    {VK_OEM_PLUS, 0x0d}, {VK_OEM_4, 0x1a}, {VK_OEM_6, 0x1b}, {VK_OEM_5, 0x2b}, {VK_OEM_5, 0x2b}, {VK_OEM_1, 0x27},
    {VK_OEM_7, 0x28}, {VK_OEM_3, 0x29}, {VK_OEM_COMMA, 0x33}, {VK_OEM_PERIOD, 0x34}, {VK_OEM_2, 0x35},
    {VK_CAPITAL, 0x3a}, {VK_F1, 0x3b}, {VK_F2, 0x3c}, {VK_F3, 0x3d}, {VK_F4, 0x3e}, {VK_F5, 0x3f}, {VK_F6, 0x40},
    {VK_F7, 0x41}, {VK_F8, 0x42}, {VK_F9, 0x43}, {VK_F10, 0x44}, {VK_F11, 0x57}, {VK_F12, 0x58},
    {VK_SNAPSHOT, 0x137}, {VK_SCROLL, 0x46}, {VK_PAUSE, 0x45}, {VK_INSERT, 0x152}, {VK_HOME, 0x147}, {VK_PRIOR, 0x149},
    {VK_DELETE, 0x153}, {VK_END, 0x14f}, {VK_NEXT, 0x151}, {VK_RIGHT, 0x14d}, {VK_LEFT, 0x14b}, {VK_DOWN, 0x150},
    {VK_UP, 0x148}, {VK_NUMLOCK, 0x145}, {VK_DIVIDE, 0x135}, {VK_MULTIPLY, 0x37}, {VK_SUBTRACT, 0x4a}, {VK_ADD, 0x4e},
    {VK_RETURN, 0x11c}, {VK_NUMPAD1, 0x4f}, {VK_NUMPAD2, 0x50}, {VK_NUMPAD3, 0x51}, {VK_NUMPAD4, 0x4b},
    {VK_NUMPAD5, 0x4c}, {VK_NUMPAD6, 0x4d}, {VK_NUMPAD7, 0x47}, {VK_NUMPAD8, 0x48}, {VK_NUMPAD9, 0x49},
    {VK_NUMPAD0, 0x52}, {VK_DECIMAL, 0x53}, {VK_OEM_5, 0x56}, {VK_APPS, 0x15d},
};
/// From `left_control` on.
constexpr KeyCodes modifier_keys[] = {
    {VK_LCONTROL, 0x1d}, {VK_LSHIFT, 0x2a}, {VK_LMENU, 0x38}, {VK_LWIN, 0x15b},
    {VK_RCONTROL, 0x11d}, {VK_RSHIFT, 0x36}, {VK_RMENU, 0x138}, {VK_RWIN, 0x15c},
};
// clang-format on
static_assert(std::size(main_keys) ==
              static_cast<std::size_t>(Scancode::menu) - static_cast<std::size_t>(Scancode::a) + 1);

KeyCodes codes_of(const Event& event) {
    const auto from = [&](Scancode first) {
        return static_cast<std::size_t>(event.key) - static_cast<std::size_t>(first);
    };
    if (from(Scancode::left_control) < std::size(modifier_keys)) {
        return modifier_keys[from(Scancode::left_control)];
    }
    KeyCodes codes = from(Scancode::a) < std::size(main_keys) ? main_keys[from(Scancode::a)] : KeyCodes{};
    // Letters follow the user's layout.
    if (event.shortcut >= 'a' && event.shortcut <= 'z') {
        codes.virtual_key = static_cast<BYTE>(event.shortcut - 'a' + 'A');
    }
    return codes;
}

/// VK_SHIFT for VK_LSHIFT and VK_RSHIFT, and so on. Other keys stand for themselves.
BYTE either_side(BYTE key) {
    return key >= VK_LSHIFT && key <= VK_RMENU ? static_cast<BYTE>(VK_SHIFT + (key - VK_LSHIFT) / 2) : key;
}

bool is_down(BYTE key) {
    return (global<Devices>().now[key] & key_held) != 0;
}

void set_down(BYTE key, bool down) {
    BYTE& state = global<Devices>().now[key];
    state = down ? key_held | key_toggled : state & key_toggled;
    if (down) {
        global<Devices>().pressed_at[key] = Clock::now();
    }
}

void post_key(const Event& event, const Event* following) {
    const auto [side, scan] = codes_of(event);
    if (side == 0) {
        return;
    }
    const bool down = event.type == EventType::key_down;
    const BYTE key = either_side(side);
    set_down(side, down);
    if (key != side) {
        set_down(key, down || is_down(side ^ 1U));
    }
    const bool alt = is_down(VK_MENU) && !is_down(VK_CONTROL);
    const bool system = alt || key == VK_MENU || key == VK_F10;
    const UINT message = down ? (system ? WM_SYSKEYDOWN : WM_KEYDOWN) : (system ? WM_SYSKEYUP : WM_KEYUP);
    const int flags = scan | (alt ? KF_ALTDOWN : 0) | (event.repeat || !down ? KF_REPEAT : 0) | (down ? 0 : KF_UP);
    const bool types = down && following != nullptr && following->type == EventType::text && !following->text.empty();
    post_message(global<Desktop>().shown, message, key, MAKELPARAM(1, flags),
                 types ? static_cast<wchar_t>(io::first_character(following->text).code) : 0);
}

WORD mouse_flags() {
    return static_cast<WORD>((is_down(VK_LBUTTON) ? MK_LBUTTON : 0) | (is_down(VK_RBUTTON) ? MK_RBUTTON : 0) |
                             (is_down(VK_MBUTTON) ? MK_MBUTTON : 0) | (is_down(VK_SHIFT) ? MK_SHIFT : 0) |
                             (is_down(VK_CONTROL) ? MK_CONTROL : 0));
}

/// Games index their buffers by the cursor, so it never leaves the screen, nor the rectangle of ClipCursor().
void put_cursor(std::int64_t x, std::int64_t y) {
    auto& devices = global<Devices>();
    RECT limits{0, 0, screen().mode().size.width, screen().mode().size.height};
    if (RECT both; devices.cursor_limits && IntersectRect(&both, &limits, &*devices.cursor_limits) != FALSE) {
        limits = both;
    }
    devices.cursor = {std::clamp(saturate(x), limits.left, limits.right - 1),
                      std::clamp(saturate(y), limits.top, limits.bottom - 1)};
}

void post_mouse(const Event& event, const GameWindow& window) {
    const auto& devices = global<Devices>();
    const Rect view = screen().view();
    put_cursor(std::int64_t{view.x} + event.position.x, std::int64_t{view.y} + event.position.y);
    if (event.type == EventType::wheel) {
        post_message(window.handle, WM_MOUSEWHEEL, MAKEWPARAM(mouse_flags(), event.motion.y * WHEEL_DELTA),
                     MAKELPARAM(devices.cursor.x, devices.cursor.y));
        return;
    }
    UINT message = WM_MOUSEMOVE;
    if (event.type != EventType::mouse_move) {
        if (event.button > MouseButton::right) {
            return;
        }
        constexpr std::pair<BYTE, UINT> buttons[] = {
            {VK_LBUTTON, WM_LBUTTONDOWN}, {VK_MBUTTON, WM_MBUTTONDOWN}, {VK_RBUTTON, WM_RBUTTONDOWN}};
        const auto [key, down_message] = buttons[static_cast<std::size_t>(event.button)];
        const bool down = event.type == EventType::mouse_down;
        const bool twice = event.clicks % 2 == 0 && (window.kind.style & CS_DBLCLKS) != 0;
        set_down(key, down);
        // Each button's messages are down, up and double click, in that order.
        message = down_message + (!down ? 1 : twice ? 2 : 0);
    }
    if (view.contains({devices.cursor.x, devices.cursor.y}) || devices.capture != nullptr) {
        POINT at = devices.cursor;
        ScreenToClient(window.handle, &at);
        post_message(window.handle, message, mouse_flags(), MAKELPARAM(at.x, at.y));
    }
}

/// The game has no window left to be told. Some ignore WM_QUIT too, and those end when the user asks again.
void close_without_window() {
    static const Clock::time_point first_asked = Clock::now();
    if (Clock::now() - first_asked > std::chrono::seconds(1)) {
        ExitProcess(0);
    }
    PostQuitMessage(0);
}

void handle_event(const Event& event, const Event* following) {
    const auto window = find_window(global<Desktop>().shown);
    if (!window) {
        if (event.type == EventType::close) {
            close_without_window();
        }
        return;
    }
    switch (event.type) {
    case EventType::close:
        post_message(window->handle, WM_SYSCOMMAND, SC_CLOSE, 0);
        break;
    case EventType::resize:
        screen().changed();
        break;
    case EventType::focus_gained:
    case EventType::focus_lost:
        activate(event.type == EventType::focus_gained ? window->handle : nullptr);
        break;
    case EventType::key_down:
    case EventType::key_up:
        post_key(event, following);
        break;
    case EventType::mouse_move:
    case EventType::mouse_down:
    case EventType::mouse_up:
    case EventType::wheel:
        post_mouse(event, *window);
        break;
    default:
        break;
    }
}

void update_cursor() {
    const auto& devices = global<Devices>();
    screen().set_cursor_visible(devices.cursor_count >= 0 && devices.cursor_shape != nullptr);
}

} // namespace

void read_input(std::chrono::milliseconds longest) {
    Window* const host = screen().host();
    if (host == nullptr || host->scripted()) {
        std::this_thread::sleep_for(longest);
    }
    // Games ask in tight loops. A script moves on by one frame with each poll, so it gets the monitor's pace.
    auto& devices = global<Devices>();
    const Clock::duration pause =
        host != nullptr && host->scripted() ? refresh_period : std::chrono::milliseconds(longest.count() == 0 ? 1 : 0);
    if (host == nullptr || Clock::now() - devices.read_at < pause) {
        return;
    }
    devices.read_at = Clock::now();
    if (longest.count() > 0 && !host->scripted()) {
        host->wait_for_input(longest);
    } else {
        host->next_frame();
    }
    // A copy, because a window procedure that is called from here may read input too.
    const std::vector<Event> events(host->input().events().begin(), host->input().events().end());
    for (std::size_t i = 0; i < events.size(); ++i) {
        handle_event(events[i], i + 1 < events.size() ? &events[i + 1] : nullptr);
    }
}

void note_taken(const MSG& message) {
    KeyStates& keys = global<Devices>().taken;
    const auto set = [&](WPARAM key, bool down) {
        BYTE& state = keys[key & 0xffU];
        const int toggle = down && (state & key_held) == 0 ? key_toggled : 0;
        state = static_cast<BYTE>(((state & key_toggled) ^ toggle) | (down ? key_held : 0));
    };
    const bool down = message.message == WM_KEYDOWN || message.message == WM_SYSKEYDOWN;
    if (down || message.message == WM_KEYUP || message.message == WM_SYSKEYUP) {
        set(message.wParam, down);
        for (const auto [side, scan] : modifier_keys) {
            if (scan == (HIWORD(message.lParam) & 0x1ffU)) {
                set(side, down);
            }
        }
    } else if (message.message >= WM_MOUSEFIRST && message.message <= WM_MOUSELAST) {
        set(VK_LBUTTON, (message.wParam & MK_LBUTTON) != 0);
        set(VK_RBUTTON, (message.wParam & MK_RBUTTON) != 0);
        set(VK_MBUTTON, (message.wParam & MK_MBUTTON) != 0);
        SendMessageA(message.hwnd, WM_SETCURSOR, static_cast<WPARAM>(as_number(message.hwnd)),
                     MAKELPARAM(HTCLIENT, message.message));
    }
}

POINT cursor_position() {
    return global<Devices>().cursor;
}

} // namespace blitloom::win32

using namespace blitloom::win32;

SHORT GetAsyncKeyState(int key) {
    screen().present_if_due();
    read_input();
    BYTE& state = global<Devices>().now[static_cast<BYTE>(key)];
    const BYTE old = std::exchange(state, state & key_held);
    // A tap may begin and end between two of the game's frames, so a fresh one counts as held, once.
    const bool fresh = Clock::now() - global<Devices>().pressed_at[static_cast<BYTE>(key)] < 3 * refresh_period;
    const bool held = (old & key_held) != 0 || (old == key_toggled && fresh);
    return static_cast<SHORT>((held ? 0x8000 : 0) | (old & key_toggled));
}

SHORT GetKeyState(int key) {
    return static_cast<signed char>(global<Devices>().taken[static_cast<BYTE>(key)]);
}

BOOL GetKeyboardState(PBYTE states) {
    std::ranges::copy(global<Devices>().taken, states);
    return TRUE;
}

BOOL GetCursorPos(LPPOINT point) {
    read_input();
    *point = cursor_position();
    return TRUE;
}

BOOL SetCursorPos(int x, int y) {
    put_cursor(x, y);
    if (blitloom::Window* const host = screen().host()) {
        host->move_mouse({cursor_position().x - screen().view().x, cursor_position().y - screen().view().y});
    }
    return TRUE;
}

int ShowCursor(BOOL show) {
    const int count = global<Devices>().cursor_count += show != FALSE ? 1 : -1;
    update_cursor();
    return count;
}

HCURSOR SetCursor(HCURSOR cursor) {
    auto* const old = std::exchange(global<Devices>().cursor_shape, cursor);
    update_cursor();
    return old;
}

BOOL ClipCursor(const RECT* rect) {
    global<Devices>().cursor_limits = rect != nullptr ? std::optional(*rect) : std::nullopt;
    put_cursor(cursor_position().x, cursor_position().y);
    return TRUE;
}

HWND SetCapture(HWND window) {
    return std::exchange(global<Devices>().capture, window);
}

HWND GetCapture() {
    return global<Devices>().capture;
}

BOOL ReleaseCapture() {
    SetCapture(nullptr);
    return TRUE;
}
