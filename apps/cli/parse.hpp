#pragma once

#include "command.hpp"

namespace blitloom::cli {

/// The command of that name. Throws UsageError, with a suggestion, if there is none.
[[nodiscard]] const Command& find_command(std::span<const Command> all, const std::string& name);

/// Reads the words after the first, which is the command's name. When they ask for "--help", no operand is required.
/// Call it once: getopt_long() keeps its place.
[[nodiscard]] Arguments parse(const Command& command, std::span<char*> words);

} // namespace blitloom::cli
