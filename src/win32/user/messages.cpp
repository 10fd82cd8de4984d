// The message queue and timers. As on Windows, what was posted comes first, then WM_QUIT, WM_PAINT and WM_TIMER.
#include "win32/system/resources.hpp"
#include "win32/user/windows.hpp"

#include <algorithm>
#include <deque>

namespace blitloom::win32 {
namespace {

using std::chrono::milliseconds;

/// Windows' own limit. It bounds the memory of a game that never takes its messages.
constexpr std::size_t longest_queue = 10'000;
constexpr milliseconds shortest_timer{10};

struct Queued {
    MSG message{};
    wchar_t typed = 0;
};

struct Timer {
    HWND window = nullptr;
    UINT_PTR id = 0;
    TIMERPROC procedure = nullptr;
    milliseconds period{};
    Clock::time_point due;
};

struct Queue {
    std::deque<Queued> posted;
    std::optional<int> quit_status;
    std::vector<Timer> timers;
    /// The key message that was taken last.
    Queued last_key;
};

/// Which messages a caller wants.
struct MessageFilter {
    HWND window = nullptr;
    UINT first = 0;
    UINT last = 0;

    [[nodiscard]] bool accepts(HWND target, UINT message) const {
        return (window == nullptr || window == target) &&
               ((first == 0 && last == 0) || (message >= first && message <= last));
    }
};

MSG make_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    return {window, message, wparam, lparam, GetTickCount(), cursor_position()};
}

std::optional<MSG> next_posted(const MessageFilter& filter, bool remove) {
    auto& queue = global<Queue>();
    const auto found = std::ranges::find_if(queue.posted, [&](const Queued& one) {
        return one.message.message == WM_QUIT || filter.accepts(one.message.hwnd, one.message.message);
    });
    if (found == queue.posted.end()) {
        return std::nullopt;
    }
    const Queued taken = *found;
    if (remove) {
        queue.posted.erase(found);
        queue.last_key = taken.typed != 0 ? taken : Queued{};
        note_taken(taken.message);
    }
    return taken.message;
}

std::optional<MSG> next_message(const MessageFilter& filter, bool remove) {
    if (const std::optional<MSG> message = next_posted(filter, remove)) {
        return message;
    }
    auto& queue = global<Queue>();
    if (const std::optional<int> status = queue.quit_status) {
        queue.quit_status = remove ? std::nullopt : status;
        return make_message(nullptr, WM_QUIT, static_cast<WPARAM>(*status), 0);
    }
    for (const auto& [handle, window] : global<Desktop>().windows.all()) {
        if (window->visible() && IsRectEmpty(&window->invalid) == FALSE && filter.accepts(handle, WM_PAINT)) {
            return make_message(handle, WM_PAINT, 0, 0);
        }
    }
    const Clock::time_point now = Clock::now();
    std::ranges::sort(queue.timers, {}, &Timer::due);
    for (Timer& timer : queue.timers) {
        if (timer.due <= now && filter.accepts(timer.window, WM_TIMER)) {
            // Ticks that were missed are dropped, and the rest keep their rhythm.
            timer.due += remove ? ((now - timer.due) / timer.period + 1) * timer.period : milliseconds(0);
            return make_message(timer.window, WM_TIMER, timer.id, reinterpret_cast<LPARAM>(timer.procedure));
        }
    }
    return std::nullopt;
}

MSG wait_for_message(const MessageFilter& filter, bool remove) {
    screen().present_if_due();
    read_input();
    for (;;) {
        if (const std::optional<MSG> message = next_message(filter, remove)) {
            return *message;
        }
        screen().present();
        milliseconds longest = std::chrono::ceil<milliseconds>(refresh_period);
        for (const Timer& timer : global<Queue>().timers) {
            longest = std::clamp(std::chrono::ceil<milliseconds>(timer.due - Clock::now()), milliseconds(1), longest);
        }
        read_input(longest);
    }
}

bool is_held(int key) {
    return GetKeyState(key) < 0;
}

/// The character of a key message, or 0.
wchar_t character_of(const MSG& message) {
    if (message.message != WM_KEYDOWN && message.message != WM_SYSKEYDOWN) {
        return 0;
    }
    const auto key = static_cast<wchar_t>(message.wParam);
    if (const Queued& last = global<Queue>().last_key; last.message.wParam == message.wParam) {
        return last.typed;
    }
    if (key >= 'A' && key <= 'Z') {
        return is_held(VK_CONTROL) ? key - 'A' + 1 : is_held(VK_SHIFT) ? key : key - 'A' + 'a';
    }
    const bool is_own_code = key == VK_BACK || key == VK_TAB || key == VK_RETURN || key == VK_ESCAPE ||
                             key == VK_SPACE || (key >= '0' && key <= '9');
    return is_own_code ? key : 0;
}

bool matches(const Accelerator& accelerator, const MSG& message) {
    const auto wants = [&](int flag) { return (accelerator.flags & flag) != 0; };
    if (message.wParam != static_cast<WPARAM>(accelerator.key) || wants(FALT) != is_held(VK_MENU)) {
        return false;
    }
    if (!wants(FVIRTKEY)) {
        return message.message == WM_CHAR || message.message == WM_SYSCHAR;
    }
    return (message.message == WM_KEYDOWN || message.message == WM_SYSKEYDOWN) && wants(FSHIFT) == is_held(VK_SHIFT) &&
           wants(FCONTROL) == is_held(VK_CONTROL);
}

} // namespace

bool post_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam, wchar_t typed) {
    auto& posted = global<Queue>().posted;
    if (message == WM_MOUSEMOVE && !posted.empty() && posted.back().message.message == WM_MOUSEMOVE) {
        posted.pop_back();
    }
    if (posted.size() >= longest_queue) {
        return false;
    }
    posted.push_back({make_message(window, message, wparam, lparam), typed});
    return true;
}

void forget_messages(HWND handle) {
    auto& queue = global<Queue>();
    std::erase_if(queue.posted,
                  [&](const Queued& one) { return one.message.hwnd == handle && one.message.message != WM_QUIT; });
    std::erase_if(queue.timers, [&](const Timer& timer) { return timer.window == handle; });
}

} // namespace blitloom::win32

using namespace blitloom::win32;

BOOL PeekMessageA(LPMSG message, HWND window, UINT first, UINT last, UINT flags) {
    screen().present_if_due();
    read_input();
    const std::optional<MSG> next = next_message({window, first, last}, (flags & PM_REMOVE) != 0);
    if (next) {
        *message = *next;
    }
    return next.has_value();
}

BOOL GetMessageA(LPMSG message, HWND window, UINT first, UINT last) {
    if (window != nullptr && !find_window(window) && !global<Queue>().quit_status) {
        return fail(ERROR_INVALID_WINDOW_HANDLE, -1);
    }
    *message = wait_for_message({window, first, last}, true);
    return message->message != WM_QUIT;
}

BOOL WaitMessage() {
    wait_for_message({}, false);
    return TRUE;
}

BOOL TranslateMessage(const MSG* message) {
    if (const wchar_t character = character_of(*message)) {
        // It goes first, to come between its key's two messages.
        const UINT kind = message->message == WM_KEYDOWN ? WM_CHAR : WM_SYSCHAR;
        global<Queue>().posted.push_front(
            {make_message(message->hwnd, kind, static_cast<WPARAM>(character), message->lParam)});
    }
    return message->message == WM_KEYDOWN || message->message == WM_KEYUP || message->message == WM_SYSKEYDOWN ||
           message->message == WM_SYSKEYUP;
}

int TranslateAcceleratorA(HWND window, HACCEL table, LPMSG message) {
    for (const Accelerator& accelerator : accelerators(table)) {
        if (matches(accelerator, *message)) {
            SendMessageA(window, WM_COMMAND, MAKEWPARAM(accelerator.command, 1), 0);
            return TRUE;
        }
    }
    return FALSE;
}

LRESULT DispatchMessageA(const MSG* message) {
    if (message->message == WM_TIMER && message->lParam != 0) {
        as_pointer<TIMERPROC>(message->lParam)(message->hwnd, WM_TIMER, message->wParam, GetTickCount());
        return 0;
    }
    return SendMessageA(message->hwnd, message->message, message->wParam, message->lParam);
}

LRESULT SendMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    const auto found = find_window(window);
    return found ? CallWindowProcA(found->kind.procedure, window, message, wparam, lparam) : 0;
}

LRESULT CallWindowProcA(WNDPROC procedure, HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    return procedure != nullptr ? procedure(window, message, wparam, lparam) : 0;
}

BOOL PostMessageA(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    return window == nullptr || find_window(window) ? post_message(window, message, wparam, lparam)
                                                    : fail(ERROR_INVALID_WINDOW_HANDLE);
}

void PostQuitMessage(int status) {
    global<Queue>().quit_status = status;
}

LRESULT DefWindowProcA(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    const auto found = find_window(window);
    if (!found) {
        return 0;
    }
    switch (message) {
    case WM_NCCREATE:
    case WM_NCACTIVATE:
    case WM_QUERYENDSESSION:
        return TRUE;
    case WM_PAINT: {
        PAINTSTRUCT paint;
        BeginPaint(window, &paint);
        EndPaint(window, &paint);
        return 0;
    }
    case WM_ERASEBKGND: {
        RECT client;
        GetClientRect(window, &client);
        return found->kind.background != nullptr &&
               FillRect(as_pointer<HDC>(static_cast<std::intptr_t>(wparam)), &client, found->kind.background) != 0;
    }
    case WM_SETCURSOR:
        if (found->kind.cursor != nullptr) {
            SetCursor(found->kind.cursor);
        }
        return FALSE;
    case WM_SYSKEYDOWN:
        if (wparam == VK_F4 && (HIWORD(lparam) & KF_ALTDOWN) != 0) {
            PostMessageA(window, WM_SYSCOMMAND, SC_CLOSE, 0);
        }
        return 0;
    case WM_SYSCOMMAND:
        return (wparam & 0xfff0U) == SC_CLOSE ? SendMessageA(window, WM_CLOSE, 0, 0) : 0;
    case WM_CLOSE:
        DestroyWindow(window);
        return 0;
    default:
        return 0;
    }
}

UINT_PTR SetTimer(HWND window, UINT_PTR id, UINT milliseconds, TIMERPROC procedure) {
    if (window != nullptr && !find_window(window)) {
        return fail<UINT_PTR>(ERROR_INVALID_WINDOW_HANDLE);
    }
    if (KillTimer(window, id) == FALSE && window == nullptr) {
        id = static_cast<UINT_PTR>(new_handle());
    }
    const auto period = std::max(std::chrono::milliseconds(milliseconds), shortest_timer);
    global<Queue>().timers.push_back({window, id, procedure, period, Clock::now() + period});
    return std::max<UINT_PTR>(id, 1);
}

BOOL KillTimer(HWND window, UINT_PTR id) {
    return std::erase_if(global<Queue>().timers,
                         [&](const Timer& timer) { return timer.window == window && timer.id == id; }) != 0;
}
