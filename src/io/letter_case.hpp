#pragma once

#include <string>
#include <string_view>

namespace blitloom::io {

/// A key that is equal for UTF-8 names which differ only in letter case, in any script, or in whether an accent is
/// a character of its own, as macOS stores it.
[[nodiscard]] std::u32string fold_case(std::string_view text);

} // namespace blitloom::io
