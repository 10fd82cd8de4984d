#pragma once

#include "documents/limits.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string_view>

namespace blitloom::io::tiled {

/// Gives the two captures, for x and y, if a file's name matches.
using FilePattern = std::function<std::optional<std::array<std::string_view, 2>>(std::string_view name)>;

/// Compiles a world's regular expression, in the same dialect as Tiled's. Every step of matching counts against the
/// budget, which must outlive the result.
[[nodiscard]] FilePattern compile_file_pattern(std::string_view text, Budget& steps);

} // namespace blitloom::io::tiled
