#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace blitloom::detail {

inline constexpr char32_t replacement_character = 0xfffd;
inline constexpr char32_t last_character = 0x10ffff;

/// Reads one character, of which there is at least a byte. What is no UTF-8 gives U+FFFD.
[[nodiscard]] inline char32_t read_character(const char*& next, const char* end) {
    const auto first = static_cast<std::uint8_t>(*next++);
    if (first < 0x80) [[likely]] {
        return first;
    }
    const int length = std::countl_one(first);
    if (length < 2 || length > 4) {
        return replacement_character;
    }
    char32_t character = first & (0x7fU >> length);
    for (int i = 1; i < length; ++i) {
        if (next == end || (*next & 0xc0) != 0x80) {
            return replacement_character;
        }
        character = character << 6U | static_cast<char32_t>(*next++ & 0x3f);
    }
    const char32_t least = length == 2 ? 0x80 : (length == 3 ? 0x800 : 0x10000);
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    return character < least || character > last_character || surrogate ? replacement_character : character;
}

[[nodiscard]] inline std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        characters += read_character(next, end);
    }
    return characters;
}

} // namespace blitloom::detail
