#pragma once

#include "command.hpp"

namespace blitloom::cli {

/// The command of that name. Throws UsageError, with a suggestion, if there is none.
[[nodiscard]] const Command& find_command(std::span<const Command> all, const std::string& name);

/// Reads the words that follow a command's name. When they ask for "--help", nothing is required of the rest.
[[nodiscard]] Arguments parse(const Command& command, std::span<const std::string> words);

} // namespace blitloom::cli
