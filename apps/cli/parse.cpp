#include "command_line.hpp"
#include "suggest.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>

namespace blitloom::cli {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::size_t flag_column = 27;

/// Breaks the text's lines at spaces, to fit the help beside an indent.
std::string wrapped(std::string text, std::size_t indent) {
    const std::size_t width = help_width - indent;
    for (std::size_t start = 0; text.size() > start + width;) {
        const std::size_t end = std::min(text.find('\n', start), text.rfind(' ', start + width));
        if (end == std::string::npos || end < start) {
            break;
        }
        text[end] = '\n';
        start = end + 1;
    }
    return text;
}

std::string example_text(const Example& example) {
    const std::string help = wrapped(std::string(example.help), 6);
    return "\n  blitloom " + std::string(example.words) + "\n      " +
           CLI::detail::find_and_replace(help, "\n", "\n      ");
}

/// A parser with our wording, which leaves the words that it does not know in remaining().
class Parser : public CLI::App {
public:
    Parser(const std::string& description, const std::string& usage, std::size_t column) {
        CLI::App::description(wrapped(CLI::detail::find_and_replace(description, "\n", "\n\n"), 0) + '\n');
        formatter(std::make_shared<Layout>(usage))->get_formatter()->column_width(column);
        allow_extras()->set_help_flag();
        option_defaults()->group("Flags")->take_all();
    }

    explicit Parser(const Command& command)
        : Parser(std::string(command.description.empty() ? command.summary : command.description), synopsis(command),
                 flag_column) {
        for (const Option& option : command.options) {
            add(option);
        }
        add({"--help", "", "Show this help", "-h"});
        // Qt's choice of display, which scripts give to tmxrasterizer.
        add({"--platform", "NAME"})->group("");
    }

    CLI::Option* add(const Option& option) {
        const std::string names =
            std::string(option.letter) + (option.letter.empty() ? "" : ",") + std::string(option.name);
        const std::string help = wrapped(explanation(option), flag_column);
        return option.value.empty() ? add_flag(names, help)
                                    : add_option(names, CLI::callback_t(), help)->type_name(std::string(option.value));
    }

private:
    class Layout : public CLI::Formatter {
    public:
        explicit Layout(std::string usage) : usage_(std::move(usage)) { label("Positionals", "Operands"); }

        std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
            return "Usage: blitloom " + usage_ + '\n';
        }

    private:
        std::string usage_;
    };
};

/// Respells what CLI11 would misread: Qt's `-platform`, `-s=2`, and `--name=` for an empty value.
std::vector<std::string> respelled(const Parser& parser, std::span<const std::string> words) {
    std::vector<std::string> result;
    auto word = words.begin();
    for (; word != words.end() && *word != "--"; ++word) {
        const std::size_t equals = word->find('=');
        const std::string name = word->substr(0, equals) == "-platform" ? "--platform" : word->substr(0, equals);
        const CLI::Option* flag = name.starts_with('-') ? parser.get_option_no_throw(name) : nullptr;
        if (flag == nullptr || flag->get_expected_min() == 0) {
            if (flag != nullptr && equals != std::string::npos) {
                throw UsageError(flag->get_name() + " takes no value");
            }
            result.push_back(*word);
        } else if (equals != std::string::npos) {
            result.insert(result.end(), {name, word->substr(equals + 1)});
        } else if (word + 1 != words.end()) {
            result.insert(result.end(), {name, *++word});
        } else {
            throw UsageError(flag->get_name() + " needs " + flag->get_type_name());
        }
    }
    result.insert(result.end(), word, words.end());
    return result;
}

/// The choice that the value is, in any letter case.
std::string checked_choice(const Option& option, const std::string& given) {
    for (const std::string_view choice : option.choices) {
        if (CLI::ignore_case(std::string(choice)) == CLI::ignore_case(given)) {
            return std::string(choice);
        }
    }
    if (!option.choices.empty()) {
        throw UsageError(std::string(option.name) + " needs one of " + CLI::detail::join(option.choices, ", ") +
                         ", not '" + given + "'");
    }
    return given;
}

/// The operands among the words that were left over. Any other is a flag that the command does not have.
std::vector<std::string> operands_among(const Command& command, std::vector<std::string> words) {
    const auto end_of_flags = std::find(words.begin(), words.end(), "--");
    const auto unknown = std::find_if(words.begin(), end_of_flags,
                                      [](const std::string& word) { return word.size() > 1 && word[0] == '-'; });
    if (unknown != end_of_flags) {
        const std::string name = unknown->substr(0, unknown->find('='));
        throw UsageError(std::string(command.name) + " has no flag '" + name + "'" +
                         suggestion(name, names_of(command.options)));
    }
    if (end_of_flags != words.end()) {
        words.erase(end_of_flags);
    }
    return words;
}

/// CLI11 cannot share words out when a list comes before another operand, as in FILE... OUT.
void add_operands(const Command& command, const std::vector<std::string>& given, Arguments& arguments) {
    auto word = given.begin();
    std::ptrdiff_t later = std::ssize(command.operands);
    for (const Operand& operand : command.operands) {
        --later;
        do {
            if (word == given.end() || word->empty()) {
                throw UsageError(std::string(command.name) + " needs " + std::string(operand.name));
            }
            arguments.add(operand.name, *word++);
        } while (operand.many && given.end() - word > later);
    }
    if (word != given.end()) {
        throw UsageError("'" + *word + "' is one argument too many for " + std::string(command.name));
    }
}

} // namespace

Arguments parse(const Command& command, std::span<const std::string> words) {
    Parser parser(command);
    const std::vector<std::string> plain = respelled(parser, words);
    try {
        parser.parse(std::vector(plain.rbegin(), plain.rend()));
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    Arguments arguments;
    if (parser.count("--help") > 0) {
        arguments.add("--help", "");
        return arguments;
    }
    for (const Option& option : command.options) {
        for (const std::string& value : parser.get_option(std::string(option.name))->results()) {
            arguments.add(option.name, option.value.empty() ? "" : checked_choice(option, value));
        }
    }
    add_operands(command, operands_among(command, parser.remaining()), arguments);
    return arguments;
}

std::string synopsis(const Command& command) {
    std::string line(command.name);
    for (const Operand& operand : command.operands) {
        line.append(" ").append(operand.name).append(operand.many ? "..." : "");
    }
    return command.options.empty() ? line : line + " [FLAGS]";
}

std::string explanation(const Option& option) {
    return std::string(option.help) +
           (option.choices.empty() ? "" : " (" + CLI::detail::join(option.choices, ", ") + ")");
}

std::string program_help(std::span<const Command> all) {
    constexpr std::size_t column = 14;
    Parser parser("blitloom: " + std::string(program_summary), "COMMAND ...", column);
    parser.add({"--help", "", "Show this help, or after a command its own", "-h"});
    parser.add({"--version", "", "Show the version, and the instruction set in use"});
    std::string examples = "Examples:";
    for (const Command& command : all) {
        parser.add_subcommand(std::string(command.name), wrapped(std::string(command.summary), column))
            ->group("Commands");
        examples += command.examples.empty() ? "" : example_text(command.examples.front());
    }
    return parser.footer(examples)->help();
}

std::string command_help(const Command& command) {
    Parser parser(command);
    for (const Operand& operand : command.operands) {
        parser.add_option(std::string(operand.name), CLI::callback_t(),
                          wrapped(std::string(operand.help), flag_column));
    }
    std::string examples = "Examples:";
    for (const Example& example : command.examples) {
        examples += example_text(example);
    }
    return parser.footer(examples)->help();
}

} // namespace blitloom::cli
