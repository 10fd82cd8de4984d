#include "parse.hpp"

#include "io/letter_case.hpp"
#include "suggest.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace blitloom::cli {
namespace {

template <class Named>
std::vector<std::string_view> names_of(std::span<const Named> things) {
    std::vector<std::string_view> names;
    for (const Named& thing : things) {
        names.push_back(thing.name);
    }
    return names;
}

std::string checked_choice(const Option& option, const std::string& given) {
    std::string allowed;
    for (const std::string_view choice : option.choices) {
        if (io::fold_case(choice) == io::fold_case(given)) {
            return std::string(choice);
        }
        allowed.append(allowed.empty() ? "" : ", ").append(choice);
    }
    if (!allowed.empty()) {
        throw UsageError(std::string(option.name) + " needs one of " + allowed + ", not '" + given + "'");
    }
    return given;
}

/// `rest` is what no option took, in order: operands, unknown flags and the "--" after which there are no flags.
std::vector<std::string> operands_in(const Command& command, const std::vector<std::string>& rest) {
    std::vector<std::string> operands;
    bool flags_ended = false;
    for (const std::string& word : rest) {
        if (flags_ended || word.size() < 2 || word[0] != '-') {
            operands.push_back(word);
        } else if (word == "--") {
            flags_ended = true;
        } else {
            const std::string flag = word.substr(0, word.find('='));
            std::vector<std::string_view> known = names_of<Option>(command.options);
            known.emplace_back("--help");
            throw UsageError(std::string(command.name) + " has no flag '" + flag + "'" + suggestion(flag, known));
        }
    }
    return operands;
}

void add_operands(const Command& command, const std::vector<std::string>& given, Arguments& arguments) {
    auto word = given.begin();
    for (const Operand& operand : command.operands) {
        do {
            if (word == given.end() || word->empty()) {
                throw UsageError(std::string(command.name) + " needs " + std::string(operand.name));
            }
            arguments.add(operand.name, *word++);
        } while (operand.many && word != given.end());
    }
    if (word != given.end()) {
        throw UsageError("'" + *word + "' is one argument too many for " + std::string(command.name));
    }
}

} // namespace

const Command& find_command(std::span<const Command> all, const std::string& name) {
    for (const Command& command : all) {
        if (command.name == name) {
            return command;
        }
    }
    std::vector<std::string_view> known = names_of(all);
    known.insert(known.end(), {"--help", "--version"});
    throw UsageError("'" + name + "' is not a command" + suggestion(name, known));
}

Arguments parse(const Command& command, std::span<const std::string> words) {
    CLI::App parser;
    parser.allow_extras();
    for (const Option& option : command.options) {
        const std::string names = std::string(option.name).append(",").append(option.letter);
        CLI::Option* added = option.value.empty() ? parser.add_flag(names)->disable_flag_override()
                                                  : parser.add_option(names)->type_name(std::string(option.value));
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    Arguments arguments;
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        arguments.add("--help", "");
        return arguments;
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    add_operands(command, operands_in(command, parser.remaining()), arguments);
    for (const Option& option : command.options) {
        for (const std::string& value : parser.get_option(std::string(option.name))->results()) {
            arguments.add(option.name, checked_choice(option, value));
        }
    }
    return arguments;
}

} // namespace blitloom::cli
