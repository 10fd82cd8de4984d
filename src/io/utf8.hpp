#pragma once

#include <cstddef>
#include <string_view>

namespace blitloom::io {

struct Character {
    char32_t code = 0;
    std::size_t length = 1;
    /// If not, `code` is the one byte that is not UTF-8.
    bool valid = false;
};

/// The first character of text that is not empty.
[[nodiscard]] constexpr Character first_character(std::string_view text) {
    const char32_t lead = static_cast<unsigned char>(text[0]);
    const Character byte{lead, 1, lead < 0x80};
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) {
        return byte;
    }
    char32_t code = lead & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80) {
            return byte;
        }
        code = code << 6U | static_cast<char32_t>(next & 0x3f);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    const bool surrogate = code >= 0xd800 && code < 0xe000;
    return code < least || code > 0x10ffff || surrogate ? byte : Character{code, length, true};
}

} // namespace blitloom::io
