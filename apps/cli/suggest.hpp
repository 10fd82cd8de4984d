#pragma once

#include <span>
#include <string>
#include <string_view>

namespace blitloom::cli {

/// "; did you mean 'NAME'?" for the known name that the word most resembles, or nothing when none is close.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> known);

} // namespace blitloom::cli
