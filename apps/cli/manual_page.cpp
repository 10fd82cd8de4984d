#include "command_line.hpp"

#include <blitloom/version.hpp>

namespace blitloom::cli {
namespace {

std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\':
            line += "\\e";
            break;
        case '-':
            line += "\\-";
            break;
        case '\'':
            line += "\\(aq";
            break;
        case '\n':
            line += "\n.PP\n\\&";
            break;
        default:
            line += letter;
        }
    }
    return line + '\n';
}

std::string roff_entry(std::string_view term, std::string_view text) {
    return ".TP\n.B\n" + roff_line(term) + roff_line(text);
}

/// Such as "-s, --scale F".
std::string spelling(const Option& option) {
    std::string text(option.letter);
    text.append(text.empty() ? "" : ", ").append(option.name);
    return option.value.empty() ? text : text.append(" ").append(option.value);
}

} // namespace

std::string manual_page(std::span<const Command> all) {
    std::string page =
        R"(.TH BLITLOOM 1 "" "blitloom )" + std::string(version()) + "\" \"User Commands\"\n.nh\n.ad l\n";
    page += ".SH NAME\nblitloom \\- " + std::string(program_summary) + "\n.SH SYNOPSIS\n.nf\n";
    for (const Command& command : all) {
        page += "\\fBblitloom\\fR " + roff_line(synopsis(command));
    }
    page += ".fi\n.SH OPTIONS\n" + roff_entry("-h, --help", "Show the commands, or after a command its flags.") +
            roff_entry("--version", "Show the version, and the instruction set in use.") + ".SH COMMANDS\n";
    for (const Command& command : all) {
        page += ".SS " + synopsis(command) + '\n' +
                roff_line(command.description.empty() ? command.summary : command.description);
        for (const Operand& operand : command.operands) {
            page += roff_entry(operand.name, operand.help);
        }
        for (const Option& option : command.options) {
            page += roff_entry(spelling(option), explanation(option));
        }
    }
    page += ".SH EXIT STATUS\n" + roff_entry("0", "Success.") +
            roff_entry("1", "A file could not be read, understood or written.") +
            roff_entry("2", "The command line is wrong.") + ".SH ENVIRONMENT\n" +
            roff_entry("BLITLOOM_ISA", "Caps the instruction set: scalar, sse4, avx2, avx512bw, avx512 or neon.") +
            ".SH EXAMPLES\n";
    for (const Command& command : all) {
        for (const Example& example : command.examples) {
            page += roff_entry("blitloom " + std::string(example.words), example.help);
        }
    }
    return page;
}

} // namespace blitloom::cli
