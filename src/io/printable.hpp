#pragma once

#include <string>
#include <string_view>

namespace blitloom::io {

/// Text that a terminal or a window title shows as one line, and never obeys. Control characters, direction overrides
/// and bytes that are not UTF-8 become `\xNN`. Its own result passes through unchanged.
[[nodiscard]] std::string printable(std::string_view text);

} // namespace blitloom::io
