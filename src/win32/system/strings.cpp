#include "win32/system/strings.hpp"

#include "win32/system/handles.hpp"

#include <blitloom/files.hpp>

#include <cerrno>
#include <charconv>
#include <cstdarg>

namespace blitloom::win32 {

std::wstring widen(std::string_view text) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
    return {bytes, bytes + text.size()};
}

std::string narrow(std::wstring_view text) {
    std::string bytes(text.size(), 0);
    std::ranges::transform(text, bytes.begin(),
                           [](wchar_t code) { return code > 0xff ? '?' : static_cast<char>(code); });
    return bytes;
}

std::string utf8(std::wstring_view text) {
    std::u32string codes(text.begin(), text.end());
    std::ranges::replace_if(
        codes, [](char32_t code) { return code > 0x10ffff || (code >= 0xd800 && code < 0xe000); }, U'\xfffd');
    return io::to_utf8(codes);
}

std::string name_key(const char* name) {
    if (IS_INTRESOURCE(name)) {
        return std::string("#").append(std::to_string(as_number(name)));
    }
    std::string key = name;
    strupr(key.data());
    return key;
}

std::string name_key(const wchar_t* name) {
    return IS_INTRESOURCE(name) ? name_key(reinterpret_cast<const char*>(name)) : name_key(narrow(name).c_str());
}

namespace {

/// What wsprintf() writes at most, with the zero.
constexpr std::size_t longest_wsprintf = 1025;

/// A format of wsprintf() as the C library spells it. There, %ld would read 64 bits, and a wide format's %s narrow
/// text.
template <class Char>
std::basic_string<Char> standard_format(std::basic_string_view<Char> format) {
    std::basic_string<Char> result;
    bool in_field = false;
    for (const Char code : format) {
        if (in_field && code == 'l') {
            continue;
        }
        if (in_field && sizeof(Char) > 1 && (code == 's' || code == 'c') && result.back() != 'h') {
            result += 'l';
        }
        result += code;
        const bool goes_on = code > 0 && code < 'i' && std::strchr("-#.0123456789h", static_cast<int>(code)) != nullptr;
        in_field = in_field ? goes_on : code == '%';
    }
    return result;
}

template <class Number>
char* print_number(Number value, char* text, int radix) {
    constexpr int longest = 33;
    char digits[longest];
    char* const end = radix < 2 || radix > 36 ? digits : std::to_chars(digits, digits + longest, value, radix).ptr;
    *std::copy(digits, end, text) = 0;
    return text;
}

char* change_case(char* text, char first, char new_first) {
    for (char* letter = text; *letter != 0; ++letter) {
        if (*letter >= first && *letter <= first + ('z' - 'a')) {
            *letter = static_cast<char>(*letter - first + new_first);
        }
    }
    return text;
}

} // namespace
} // namespace blitloom::win32

using namespace blitloom::win32;

int lstrlenA(LPCSTR text) {
    return static_cast<int>(text_of(text).size());
}

int lstrlenW(LPCWSTR text) {
    return static_cast<int>(text_of(text).size());
}

LPSTR lstrcpynA(LPSTR buffer, LPCSTR text, int size) {
    copy_text(std::string(text, strnlen(text, static_cast<std::size_t>(std::max(size, 0)))), buffer, size);
    return buffer;
}

int wvsprintfA(LPSTR buffer, LPCSTR format, va_list arguments) {
    // Games pass the buffer as an argument too, so it is written last.
    char text[longest_wsprintf] = {};
    std::vsnprintf(text, longest_wsprintf, standard_format(text_of(format)).c_str(), arguments);
    return copy_text(std::string(text), buffer, longest_wsprintf);
}

int wsprintfA(LPSTR buffer, LPCSTR format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = wvsprintfA(buffer, format, arguments);
    va_end(arguments);
    return length;
}

int wsprintfW(LPWSTR buffer, LPCWSTR format, ...) {
    wchar_t text[longest_wsprintf + 1] = {};
    va_list arguments;
    va_start(arguments, format);
    std::vswprintf(text, longest_wsprintf, standard_format(text_of(format)).c_str(), arguments);
    va_end(arguments);
    return copy_text(std::wstring(text), buffer, longest_wsprintf);
}

char* itoa(int value, char* text, int radix) {
    return radix == 10 ? print_number(value, text, radix) : print_number(static_cast<unsigned>(value), text, radix);
}

char* ltoa(long value, char* text, int radix) {
    return itoa(static_cast<int>(value), text, radix);
}

char* ultoa(unsigned long value, char* text, int radix) {
    return print_number(static_cast<unsigned>(value), text, radix);
}

char* strupr(char* text) {
    return change_case(text, 'a', 'A');
}

char* strlwr(char* text) {
    return change_case(text, 'A', 'a');
}

char* strrev(char* text) {
    std::reverse(text, text + std::strlen(text));
    return text;
}

errno_t strcpy_s(char* buffer, size_t size, const char* text) {
    return sprintf_s(buffer, size, "%s", text) < 0 ? ERANGE : 0;
}

errno_t strcat_s(char* buffer, size_t size, const char* text) {
    return strcpy_s(buffer, size, (std::string(buffer) + text).c_str());
}

errno_t _itoa_s(int value, char* buffer, size_t size, int radix) {
    char digits[34];
    return strcpy_s(buffer, size, itoa(value, digits, radix));
}

int vsprintf_s(char* buffer, size_t size, const char* format, va_list arguments) {
    const int length = std::vsnprintf(buffer, size, format, arguments);
    if (length >= 0 && static_cast<std::size_t>(length) < size) {
        return length;
    }
    give(size > 0 ? buffer : nullptr, '\0');
    return -1;
}

int sprintf_s(char* buffer, size_t size, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsprintf_s(buffer, size, format, arguments);
    va_end(arguments);
    return length;
}
