#pragma once

#include "command.hpp"

namespace blitloom::cli {

/// blitloom(1), in roff.
[[nodiscard]] std::string manual_page(std::span<const Command> all);
[[nodiscard]] std::string bash_completion(std::span<const Command> all);
[[nodiscard]] std::string zsh_completion(std::span<const Command> all);

} // namespace blitloom::cli
