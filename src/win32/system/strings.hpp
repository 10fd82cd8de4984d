#pragma once

// Narrow text is Latin-1, except in paths, which go to the system as they are. Wide text is UTF-32.

#include "win32/api.hpp"

#include <algorithm>
#include <string>
#include <string_view>

namespace blitloom::win32 {

/// Null is empty, and a negative length means "up to the zero".
template <class Char>
std::basic_string_view<Char> text_of(const Char* text, int length = -1) {
    if (text == nullptr) {
        return {};
    }
    return length < 0 ? std::basic_string_view(text) : std::basic_string_view(text, static_cast<std::size_t>(length));
}

std::wstring widen(std::string_view text);
/// What Latin-1 lacks becomes a question mark.
std::string narrow(std::wstring_view text);
std::string utf8(std::wstring_view text);

/// A key for the name of a resource or a window class: "#12" for a number, and otherwise the name in upper case.
std::string name_key(const char* name);
std::string name_key(const wchar_t* name);

/// Copies as much as fits before a closing zero, and returns how much that was.
template <class Char>
int copy_text(const std::basic_string<Char>& text, Char* buffer, std::int64_t size) {
    if (buffer == nullptr || size <= 0) {
        return 0;
    }
    const std::size_t length = text.copy(buffer, static_cast<std::size_t>(size - 1));
    buffer[length] = 0;
    return static_cast<int>(length);
}

} // namespace blitloom::win32
