// Window classes, and the life of a window.
#include "win32/user/windows.hpp"

#include "win32/system/strings.hpp"

#include <utility>

namespace blitloom::win32 {
namespace {

template <class Class>
ATOM register_class(const Class* description) {
    if (description == nullptr || description->lpszClassName == nullptr || description->cbWndExtra < 0) {
        return fail<ATOM>(ERROR_INVALID_PARAMETER);
    }
    static ATOM next_atom = 0xc000;
    const WindowClass kind{next_atom,
                           description->style,
                           description->lpfnWndProc,
                           description->cbWndExtra,
                           description->hCursor,
                           description->hbrBackground};
    const bool is_new = global<Desktop>().classes.emplace(name_key(description->lpszClassName), kind).second;
    return is_new ? next_atom++ : fail<ATOM>(ERROR_CLASS_ALREADY_EXISTS);
}

/// By its name or its atom.
const WindowClass* find_class(const std::string& key) {
    for (const auto& [name, kind] : global<Desktop>().classes) {
        if (key == name || key == name_key(MAKEINTRESOURCEA(kind.atom))) {
            return &kind;
        }
    }
    return nullptr;
}

/// `request` is a CREATESTRUCT of either form.
template <class Request>
HWND create_window(Request request, std::wstring title) {
    const WindowClass* const kind = find_class(name_key(request.lpszClass));
    if (kind == nullptr) {
        return fail<HWND>(ERROR_CANNOT_FIND_WND_CLASS);
    }
    const auto style = static_cast<DWORD>(request.style);
    const bool popup = (style & WS_POPUP) != 0;
    if (request.x == CW_USEDEFAULT) {
        request.x = request.y = 0;
    }
    if (request.cx == CW_USEDEFAULT) {
        request.cx = popup ? 0 : 800;
        request.cy = popup ? 0 : 600;
    }
    const auto window = std::make_shared<GameWindow>();
    auto* const handle = window->handle = global<Desktop>().windows.add(window);
    window->kind = *kind;
    window->instance = request.hInstance;
    window->title = std::move(title);
    window->style = (style & ~DWORD{WS_VISIBLE}) | WS_CLIPSIBLINGS | (popup ? 0 : WS_CAPTION);
    window->extended_style = request.dwExStyle;
    window->extra.resize(static_cast<std::size_t>(kind->extra_bytes));
    window->client = screen().stack().create({});
    window->client.show(false);
    place(*window, Box::of({request.x, request.y, std::max(request.cx, 0), std::max(request.cy, 0)}));

    if (SendMessageA(handle, WM_NCCREATE, 0, as_number(&request)) == FALSE ||
        SendMessageA(handle, WM_CREATE, 0, as_number(&request)) == -1) {
        DestroyWindow(handle);
    }
    if (popup) {
        announce_place(*window);
    }
    if ((style & WS_VISIBLE) != 0) {
        ShowWindow(handle, SW_SHOW);
    }
    return find_window(handle) ? handle : nullptr;
}

/// Reads one of a window's values, and replaces it if there is a new one.
LONG_PTR exchange_value(HWND handle, int index, std::optional<LONG_PTR> value) {
    const auto window = find_window(handle);
    if (!window) {
        return fail(ERROR_INVALID_WINDOW_HANDLE);
    }
    const auto exchange = [&](void* field, std::size_t size) {
        LONG_PTR old = 0;
        std::memcpy(&old, field, size);
        if (value) {
            std::memcpy(field, &*value, size);
        }
        return old;
    };
    switch (index) {
    case GWLP_WNDPROC:
        return exchange(&window->kind.procedure, sizeof(WNDPROC));
    case GWLP_HINSTANCE:
        return exchange(&window->instance, sizeof(void*));
    case GWLP_USERDATA:
        return exchange(&window->user_data, sizeof(LONG_PTR));
    case GWL_EXSTYLE:
        return exchange(&window->extended_style, sizeof(DWORD));
    case GWL_STYLE: {
        // Only ShowWindow() shows and hides.
        const DWORD old = window->style;
        window->style = (static_cast<DWORD>(value.value_or(old)) & ~DWORD{WS_VISIBLE}) | (old & WS_VISIBLE);
        return static_cast<LONG>(old);
    }
    default:
        const auto offset = static_cast<std::size_t>(index);
        if (offset >= window->extra.size()) {
            return fail(ERROR_INVALID_PARAMETER);
        }
        return exchange(&window->extra[offset], std::min(sizeof(LONG_PTR), window->extra.size() - offset));
    }
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

ATOM RegisterClassA(const WNDCLASSA* window_class) {
    return register_class(window_class);
}

ATOM RegisterClassW(const WNDCLASSW* window_class) {
    return register_class(window_class);
}

ATOM RegisterClassExA(const WNDCLASSEXA* window_class) {
    return register_class(window_class);
}

ATOM RegisterClassExW(const WNDCLASSEXW* window_class) {
    return register_class(window_class);
}

BOOL UnregisterClassA(LPCSTR name, HINSTANCE /*instance*/) {
    return global<Desktop>().classes.erase(name_key(name)) != 0;
}

BOOL UnregisterClassW(LPCWSTR name, HINSTANCE instance) {
    return UnregisterClassA(name_key(name).c_str(), instance);
}

HWND CreateWindowExA(DWORD extended_style, LPCSTR class_name, LPCSTR title, DWORD style, int x, int y, int width,
                     int height, HWND owner, HMENU menu, HINSTANCE instance, LPVOID parameter) {
    return create_window(CREATESTRUCTA{parameter, instance, menu, owner, height, width, y, x, static_cast<LONG>(style),
                                       title, class_name, extended_style},
                         widen(text_of(title)));
}

HWND CreateWindowExW(DWORD extended_style, LPCWSTR class_name, LPCWSTR title, DWORD style, int x, int y, int width,
                     int height, HWND owner, HMENU menu, HINSTANCE instance, LPVOID parameter) {
    return create_window(CREATESTRUCTW{parameter, instance, menu, owner, height, width, y, x, static_cast<LONG>(style),
                                       title, class_name, extended_style},
                         std::wstring(text_of(title)));
}

BOOL DestroyWindow(HWND window) {
    const auto found = find_window(window);
    if (!found || std::exchange(found->being_destroyed, true)) {
        return found != nullptr;
    }
    ShowWindow(window, SW_HIDE);
    SendMessageA(window, WM_DESTROY, 0, 0);
    SendMessageA(window, WM_NCDESTROY, 0, 0);
    found->client.destroy();
    forget_messages(window);
    return global<Desktop>().windows.remove(window);
}

BOOL IsWindow(HWND window) {
    return window == GetDesktopWindow() || find_window(window);
}

HWND GetDesktopWindow() {
    static auto* const desktop = as_pointer<HWND>(new_handle());
    return desktop;
}

HWND FindWindowA(LPCSTR class_name, LPCSTR title) {
    const WindowClass* const kind = find_class(name_key(class_name));
    for (const auto& [handle, window] : global<Desktop>().windows.all()) {
        if ((class_name == nullptr || (kind != nullptr && kind->atom == window->kind.atom)) &&
            (title == nullptr || widen(title) == window->title)) {
            return handle;
        }
    }
    return nullptr;
}

HMENU GetMenu(HWND /*window*/) {
    return nullptr;
}

BOOL SetWindowTextA(HWND window, LPCSTR title) {
    return SetWindowTextW(window, widen(text_of(title)).c_str());
}

BOOL SetWindowTextW(HWND window, LPCWSTR title) {
    const auto found = find_window(window);
    if (found && std::exchange(found->title, text_of(title)) != text_of(title) && window == global<Desktop>().shown) {
        screen().set_title(utf8(found->title));
    }
    return found != nullptr;
}

int GetWindowTextA(HWND window, LPSTR title, int size) {
    const auto found = find_window(window);
    return copy_text(found ? narrow(found->title) : "", title, size);
}

LONG_PTR GetWindowLongPtr(HWND window, int index) {
    return exchange_value(window, index, std::nullopt);
}

LONG_PTR SetWindowLongPtr(HWND window, int index, LONG_PTR value) {
    return exchange_value(window, index, value);
}

int MessageBoxA(HWND owner, LPCSTR text, LPCSTR title, UINT type) {
    return MessageBoxW(owner, widen(text_of(text)).c_str(), title != nullptr ? widen(title).c_str() : nullptr, type);
}

int MessageBoxW(HWND /*owner*/, LPCWSTR text, LPCWSTR title, UINT type) {
    using blitloom::Message;
    const std::vector<int> sets[] = {
        {IDOK},        {IDOK, IDCANCEL},   {IDABORT, IDRETRY, IDIGNORE}, {IDYES, IDNO, IDCANCEL},
        {IDYES, IDNO}, {IDRETRY, IDCANCEL}};
    constexpr const char* labels[] = {"OK", "Cancel", "Abort", "Retry", "Ignore", "Yes", "No"};
    if ((type & 0xfU) >= std::size(sets)) {
        return fail(ERROR_INVALID_PARAMETER);
    }
    const std::vector<int>& buttons = sets[type & 0xfU];
    const UINT icon = type & 0xf0U;
    Message message{title != nullptr ? utf8(title) : "Error", utf8(text_of(text)), {}};
    message.kind = icon == MB_ICONERROR     ? Message::Kind::error
                   : icon == MB_ICONWARNING ? Message::Kind::warning
                                            : Message::Kind::information;
    for (const int button : buttons) {
        message.buttons.emplace_back(labels[button - IDOK]);
    }
    screen().present();
    blitloom::Window* const host = screen().host();
    const std::optional<int> choice = host != nullptr ? host->show_message(message) : blitloom::show_message(message);
    // A box that was dismissed, or could not be shown, gives the answer that agrees to least.
    return choice ? buttons.at(static_cast<std::size_t>(*choice)) : buttons.back();
}
