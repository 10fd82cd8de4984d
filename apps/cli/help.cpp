#include "help.hpp"

#include <algorithm>

namespace blitloom::cli {
namespace {

constexpr std::size_t line_width = 80;

/// Continues `line` with the text, starting each further line at the indent.
std::string wrapped(std::string line, std::size_t indent, std::string_view text) {
    std::string result;
    const auto end_line = [&] {
        result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        line.clear();
    };
    if (!line.empty() && line.size() + 2 > indent) {
        end_line();
    }
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
        if (line.size() + end - start > line_width) {
            end_line();
        }
        line.resize(std::max(line.size(), indent), ' ');
        line.append(text.substr(start, end - start)) += ' ';
        if (text.substr(end).starts_with('\n')) {
            end_line();
            end_line();
        }
        start = end + 1;
    }
    end_line();
    return result;
}

std::string help_entry(std::string_view term, std::size_t column, std::string_view text) {
    return wrapped("  " + std::string(term), column, text);
}

std::string help_example(const Example& example) {
    return "  blitloom " + std::string(example.words) + '\n' + wrapped("", 6, example.help);
}

} // namespace

std::string synopsis(const Command& command) {
    std::string line(command.name);
    for (const Operand& operand : command.operands) {
        line.append(" ").append(operand.name).append(operand.many ? "..." : "");
    }
    return command.options.empty() ? line : line + " [FLAGS]";
}

std::string spelling(const Option& option) {
    std::string text(option.letter);
    text.append(text.empty() ? "" : ", ").append(option.name);
    return option.value.empty() ? text : text.append(" ").append(option.value);
}

std::string explanation(const Option& option) {
    std::string choices;
    for (const std::string_view choice : option.choices) {
        choices.append(choices.empty() ? " (" : ", ").append(choice);
    }
    return std::string(option.help) + choices + (choices.empty() ? "" : ")");
}

std::string program_help(std::span<const Command> all) {
    constexpr std::size_t column = 14;
    std::string text = "blitloom: " + std::string(program_summary) + "\n\nUsage: blitloom COMMAND ...\n\nCommands:\n";
    for (const Command& command : all) {
        text += help_entry(command.name, column, command.summary);
    }
    text += "\nFlags:\n" + help_entry("-h, --help", column, "Show this help, or after a command its own") +
            help_entry("--version", column, "Show the version, and the instruction set in use") + "\nExamples:\n";
    for (const Command& command : all) {
        text += command.examples.empty() ? "" : help_example(command.examples.front());
    }
    return text;
}

std::string command_help(const Command& command) {
    constexpr std::size_t column = 27;
    std::string text = "Usage: blitloom " + synopsis(command) + "\n\n" +
                       wrapped("", 0, command.description.empty() ? command.summary : command.description) + '\n';
    for (const Operand& operand : command.operands) {
        text += help_entry(operand.name, column, operand.help);
    }
    text += "\nFlags:\n";
    for (const Option& option : command.options) {
        text += help_entry(spelling(option), column, explanation(option));
    }
    text += help_entry("-h, --help", column, "Show this help") + "\nExamples:\n";
    for (const Example& example : command.examples) {
        text += help_example(example);
    }
    return text;
}

} // namespace blitloom::cli
