// A window's device context, and what waits for WM_PAINT.
#include "win32/gdi/device_context.hpp"
#include "win32/user/windows.hpp"

#include <utility>

using namespace blitloom::win32;

namespace {

/// A context that draws only on what waits to be painted.
HDC open_for_painting(const GameWindow& window) {
    auto* const dc = GetDC(window.handle);
    IntersectClipRect(dc, window.invalid.left, window.invalid.top, window.invalid.right, window.invalid.bottom);
    return dc;
}

} // namespace

HDC GetDC(HWND window) {
    const auto found = find_window(window);
    if (window != nullptr && IsWindow(window) == FALSE) {
        return nullptr;
    }
    return open_context({.on_screen = true, .window = found ? found->client : blitloom::ddraw::Window()});
}

int ReleaseDC(HWND /*window*/, HDC dc) {
    const auto context = find_context(dc);
    return context && context->on_screen && close_context(dc);
}

HDC BeginPaint(HWND window, LPPAINTSTRUCT paint) {
    const auto found = find_window(window);
    *paint = {};
    if (found) {
        GetUpdateRect(window, nullptr, TRUE);
        paint->hdc = open_for_painting(*found);
        paint->rcPaint = std::exchange(found->invalid, {});
        paint->fErase = found->kind.background == nullptr;
    }
    return paint->hdc;
}

BOOL EndPaint(HWND window, const PAINTSTRUCT* paint) {
    ReleaseDC(window, paint->hdc);
    return TRUE;
}

BOOL InvalidateRect(HWND window, const RECT* rect, BOOL erase) {
    const auto found = find_window(window);
    if (RECT area; found && found->visible() && GetClientRect(window, &area) != FALSE) {
        IntersectRect(&area, &area, rect != nullptr ? rect : &area);
        UnionRect(&found->invalid, &found->invalid, &area);
        found->erase = found->erase || erase != FALSE;
    }
    return found != nullptr;
}

BOOL ValidateRect(HWND window, const RECT* rect) {
    const auto found = find_window(window);
    if (found && SubtractRect(&found->invalid, &found->invalid, rect != nullptr ? rect : &found->invalid) == FALSE) {
        found->erase = false;
    }
    return found != nullptr;
}

BOOL GetUpdateRect(HWND window, LPRECT rect, BOOL erase) {
    const auto found = find_window(window);
    if (!found) {
        return FALSE;
    }
    if (erase != FALSE && std::exchange(found->erase, false)) {
        auto* const dc = open_for_painting(*found);
        SendMessageA(window, WM_ERASEBKGND, static_cast<WPARAM>(as_number(dc)), 0);
        ReleaseDC(window, dc);
    }
    give(rect, found->invalid);
    return IsRectEmpty(&found->invalid) == FALSE;
}

BOOL UpdateWindow(HWND window) {
    if (GetUpdateRect(window, nullptr, FALSE) != FALSE) {
        SendMessageA(window, WM_PAINT, 0, 0);
    }
    return IsWindow(window);
}
