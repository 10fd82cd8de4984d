#pragma once

// Each command is described once, as a Command. parse.cpp hands that description to CLI11, which reads the arguments
// and lays out the help; the manual page and the shells' completion are written from the same description. CLI11 is
// slow to compile, so no other file includes it.

#include "command.hpp"

namespace blitloom::cli {

inline constexpr std::string_view program_summary = "draw Tiled maps and convert QBasic graphics";

/// Reads the words after a command's name. When they ask for "--help", no operand is required.
[[nodiscard]] Arguments parse(const Command& command, std::span<const std::string> words);

[[nodiscard]] std::string program_help(std::span<const Command> all);
[[nodiscard]] std::string command_help(const Command& command);

/// blitloom(1), in roff.
[[nodiscard]] std::string manual_page(std::span<const Command> all);
[[nodiscard]] std::string bash_completion(std::span<const Command> all);
[[nodiscard]] std::string zsh_completion(std::span<const Command> all);

/// What follows "blitloom" in a command's usage line.
[[nodiscard]] std::string synopsis(const Command& command);
/// An option's help, with its choices.
[[nodiscard]] std::string explanation(const Option& option);

} // namespace blitloom::cli
