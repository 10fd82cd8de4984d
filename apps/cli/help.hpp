#pragma once

#include "command.hpp"

namespace blitloom::cli {

inline constexpr std::string_view program_summary = "draw Tiled maps and convert QBasic graphics";

/// What follows "blitloom" in a command's usage line.
[[nodiscard]] std::string synopsis(const Command& command);
/// Such as "-s, --scale F".
[[nodiscard]] std::string spelling(const Option& option);
/// An option's help, with its choices.
[[nodiscard]] std::string explanation(const Option& option);

[[nodiscard]] std::string program_help(std::span<const Command> all);
[[nodiscard]] std::string command_help(const Command& command);

} // namespace blitloom::cli
