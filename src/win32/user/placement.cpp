// Where windows lie, which of them shows, and which has the input.
#include "win32/user/windows.hpp"

#include "win32/system/strings.hpp"

#include <utility>

namespace blitloom::win32 {
namespace {

// The sizes of Windows' classic look.
constexpr int sizing_frame = 4;
constexpr int fixed_frame = 3;
constexpr int client_edge = 2;
constexpr int caption_height = 19;

/// Adds a frame to a rectangle, or with a `sign` of -1 takes it away.
void add_frame(RECT& rect, DWORD style, DWORD extended_style, int sign) {
    int width = (style & WS_BORDER) != 0 ? 1 : 0;
    if ((style & WS_THICKFRAME) != 0) {
        width = (style & WS_CAPTION) != 0 ? sizing_frame : fixed_frame;
    } else if ((style & WS_DLGFRAME) != 0 || (extended_style & WS_EX_DLGMODALFRAME) != 0) {
        width = fixed_frame;
    }
    width += (extended_style & WS_EX_CLIENTEDGE) != 0 ? client_edge : 0;
    InflateRect(&rect, sign * width, sign * width);
    if ((style & WS_CAPTION) == WS_CAPTION) {
        rect.top = saturate(std::int64_t{rect.top} - sign * caption_height);
    }
}

Box whole_screen() {
    return {0, 0, screen().mode().size.width, screen().mode().size.height};
}

/// The client area on the screen. Null stands for the desktop.
std::optional<Box> client_area(HWND handle) {
    if (const auto window = find_window(handle)) {
        return window->client.rect();
    }
    return handle == nullptr || handle == GetDesktopWindow() ? std::optional(whole_screen()) : std::nullopt;
}

void update_view() {
    const auto& desktop = global<Desktop>();
    const auto window = find_window(desktop.shown);
    screen().set_view(window ? window->client.rect().rect() : Rect{}, desktop.shown == desktop.full_screen);
}

void hide(GameWindow& window) {
    window.style &= ~DWORD{WS_VISIBLE};
    window.client.show(false);
    auto& desktop = global<Desktop>();
    if (desktop.shown == window.handle) {
        HWND next = nullptr;
        for (const auto& [handle, other] : desktop.windows.all()) {
            next = other->visible() ? handle : next;
        }
        desktop.shown = nullptr;
        update_view();
        activate(next);
    }
}

} // namespace

void place(GameWindow& window, Box outer) {
    RECT client = rect_of(outer);
    if (window.handle != global<Desktop>().full_screen) {
        add_frame(client, window.style, window.extended_style, -1);
    }
    window.outer = outer;
    window.client.set_rect(
        {client.left, client.top, std::max(client.left, client.right), std::max(client.top, client.bottom)});
    update_view();
}

void announce_place(GameWindow& window) {
    const Rect client = window.client.rect().rect();
    window.knows_place = true;
    SendMessageA(window.handle, WM_SIZE, SIZE_RESTORED, MAKELPARAM(client.width, client.height));
    SendMessageA(window.handle, WM_MOVE, 0, MAKELPARAM(client.x, client.y));
}

void activate(HWND handle) {
    auto& desktop = global<Desktop>();
    if (const auto window = find_window(handle); window && window->visible()) {
        desktop.shown = handle;
        window->client.raise();
        screen().set_title(utf8(window->title));
        update_view();
    }
    auto* const old = std::exchange(desktop.active, handle);
    if (old == handle) {
        return;
    }
    SendMessageA(old, WM_ACTIVATE, WA_INACTIVE, as_number(handle));
    if (old == nullptr || handle == nullptr) {
        SendMessageA(old != nullptr ? old : handle, WM_ACTIVATEAPP, handle != nullptr, 0);
    }
    SendMessageA(old, WM_KILLFOCUS, static_cast<WPARAM>(as_number(handle)), 0);
    SendMessageA(handle, WM_ACTIVATE, WA_ACTIVE, as_number(old));
    SendMessageA(handle, WM_SETFOCUS, static_cast<WPARAM>(as_number(old)), 0);
}

void set_full_screen(HWND handle) {
    global<Desktop>().full_screen = handle;
    const Size size = screen().mode().size;
    SetWindowPos(handle, HWND_TOPMOST, 0, 0, size.width, size.height, SWP_SHOWWINDOW);
}

} // namespace blitloom::win32

using namespace blitloom::win32;

BOOL ShowWindow(HWND window, int command) {
    const auto found = find_window(window);
    if (!found || found->visible() == (command != SW_HIDE)) {
        return found && found->visible();
    }
    if (!found->being_destroyed) {
        SendMessageA(window, WM_SHOWWINDOW, command != SW_HIDE, 0);
    }
    if (command == SW_HIDE) {
        hide(*found);
        return TRUE;
    }
    found->style |= WS_VISIBLE;
    found->client.show();
    activate(window);
    // Erasing waits no longer than this, or it would wipe what the game draws before its first WM_PAINT.
    InvalidateRect(window, nullptr, TRUE);
    GetUpdateRect(window, nullptr, TRUE);
    if (!found->knows_place) {
        announce_place(*found);
    }
    return FALSE;
}

BOOL IsWindowVisible(HWND window) {
    const auto found = find_window(window);
    return found && found->visible();
}

BOOL IsIconic(HWND /*window*/) {
    return FALSE;
}

BOOL SetWindowPos(HWND window, HWND /*after*/, int x, int y, int width, int height, UINT flags) {
    const auto found = find_window(window);
    if (!found) {
        return FALSE;
    }
    const blitloom::Rect old = found->outer.rect();
    const blitloom::Point corner = (flags & SWP_NOMOVE) != 0 ? old.position() : blitloom::Point{x, y};
    const blitloom::Size size =
        (flags & SWP_NOSIZE) != 0 ? old.size() : blitloom::Size{std::max(width, 0), std::max(height, 0)};
    const blitloom::Box old_client = found->client.rect();
    place(*found, blitloom::Box::of({corner.x, corner.y, size.width, size.height}));
    if (found->client.rect() != old_client) {
        InvalidateRect(window, nullptr, TRUE);
        GetUpdateRect(window, nullptr, TRUE);
        announce_place(*found);
    }
    if ((flags & (SWP_SHOWWINDOW | SWP_HIDEWINDOW)) != 0) {
        ShowWindow(window, (flags & SWP_SHOWWINDOW) != 0 ? SW_SHOW : SW_HIDE);
    }
    return TRUE;
}

BOOL MoveWindow(HWND window, int x, int y, int width, int height, BOOL /*repaint*/) {
    return SetWindowPos(window, nullptr, x, y, width, height, SWP_NOZORDER);
}

BOOL GetWindowRect(HWND window, LPRECT rect) {
    const auto found = find_window(window);
    if (IsWindow(window) == FALSE) {
        return fail(ERROR_INVALID_WINDOW_HANDLE);
    }
    *rect = rect_of(found ? found->outer : whole_screen());
    return TRUE;
}

BOOL GetClientRect(HWND window, LPRECT rect) {
    const auto area = client_area(window);
    if (!area || window == nullptr) {
        return fail(ERROR_INVALID_WINDOW_HANDLE);
    }
    return SetRect(rect, 0, 0, area->rect().width, area->rect().height);
}

int MapWindowPoints(HWND from, HWND to, LPPOINT points, UINT count) {
    const blitloom::Box source = client_area(from).value_or(blitloom::Box{});
    const blitloom::Box target = client_area(to).value_or(blitloom::Box{});
    const std::int64_t dx = std::int64_t{source.left} - target.left;
    const std::int64_t dy = std::int64_t{source.top} - target.top;
    for (POINT& point : std::span(points, count)) {
        point = {static_cast<LONG>(point.x + dx), static_cast<LONG>(point.y + dy)};
    }
    return MAKELONG(dx, dy);
}

BOOL ClientToScreen(HWND window, LPPOINT point) {
    MapWindowPoints(window, nullptr, point, 1);
    return IsWindow(window);
}

BOOL ScreenToClient(HWND window, LPPOINT point) {
    MapWindowPoints(nullptr, window, point, 1);
    return IsWindow(window);
}

BOOL AdjustWindowRect(LPRECT rect, DWORD style, BOOL menu) {
    return AdjustWindowRectEx(rect, style, menu, 0);
}

BOOL AdjustWindowRectEx(LPRECT rect, DWORD style, BOOL /*menu*/, DWORD extended_style) {
    add_frame(*rect, style, extended_style, 1);
    return TRUE;
}

int GetSystemMetrics(int index) {
    switch (index) {
    case SM_CXSCREEN:
    case SM_CXFULLSCREEN:
        return whole_screen().right;
    case SM_CYSCREEN:
        return whole_screen().bottom;
    case SM_CYFULLSCREEN:
        return whole_screen().bottom - caption_height;
    case SM_CYCAPTION:
        return caption_height;
    case SM_CXFRAME:
    case SM_CYFRAME:
        return sizing_frame;
    case SM_CXDLGFRAME:
    case SM_CYDLGFRAME:
        return fixed_frame;
    case SM_CXEDGE:
    case SM_CYEDGE:
        return client_edge;
    case SM_CXBORDER:
    case SM_CYBORDER:
    case SM_MOUSEPRESENT:
        return 1;
    case SM_CXICON:
    case SM_CYICON:
    case SM_CXCURSOR:
    case SM_CYCURSOR:
        return 32;
    case SM_CXSMICON:
    case SM_CYSMICON:
        return 16;
    default:
        return 0;
    }
}

BOOL SystemParametersInfoA(UINT action, UINT /*number*/, PVOID data, UINT /*flags*/) {
    return action == SPI_GETWORKAREA ? GetWindowRect(GetDesktopWindow(), static_cast<RECT*>(data))
                                     : fail(ERROR_INVALID_PARAMETER);
}

HWND GetActiveWindow() {
    return global<Desktop>().active;
}

HWND SetActiveWindow(HWND window) {
    auto* const old = GetActiveWindow();
    if (find_window(window)) {
        activate(window);
    }
    return old;
}

HWND SetFocus(HWND window) {
    return SetActiveWindow(window);
}

BOOL SetForegroundWindow(HWND window) {
    SetActiveWindow(window);
    return IsWindow(window);
}
