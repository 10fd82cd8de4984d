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
[[nodiscard]] Character first_character(std::string_view text);

} // namespace blitloom::io
