#include "parse.hpp"

#include "suggest.hpp"
#include <blitloom/files.hpp>

#include <getopt.h>

#include <algorithm>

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

/// getopt_long()'s description of a command's flags.
class FlagTable {
public:
    /// What getopt_long() returns for an operand.
    static constexpr int operand = 1;

    explicit FlagTable(const Command& command) : options_(command.options) {
        options_.push_back({"--help", "", "", "-h"});
        names_.reserve(options_.size());
        for (const Option& flag : options_) {
            const std::string& name = names_.emplace_back(flag.name.substr(2));
            entries_.push_back(
                {name.c_str(), flag.value.empty() ? no_argument : required_argument, nullptr, code_of(flag)});
            if (!flag.letter.empty()) {
                letters_.append(flag.letter.substr(1)).append(flag.value.empty() ? "" : ":");
            }
        }
        entries_.push_back({});
    }

    [[nodiscard]] int next(std::span<char*> words) const {
        return ::getopt_long(static_cast<int>(words.size()), words.data(), letters_.c_str(), entries_.data(), nullptr);
    }

    [[nodiscard]] const Option* find(int code) const {
        const auto found = std::ranges::find(options_, code, [&](const Option& flag) { return code_of(flag); });
        return found == options_.end() ? nullptr : &*found;
    }

    /// Why getopt_long() refused a word, given the code that it left in optopt.
    [[nodiscard]] std::string fault(const Command& command, const std::string& word, int code) const {
        if (const Option* flag = find(code)) {
            return std::string(flag->name)
                .append(flag->value.empty() ? " takes no value" : " needs ")
                .append(flag->value);
        }
        const std::string name = word.substr(0, word.find('='));
        return std::string(command.name) + " has no flag '" + name + "'" + suggestion(name, names_of<Option>(options_));
    }

private:
    [[nodiscard]] int code_of(const Option& flag) const {
        return flag.letter.empty() ? 256 + static_cast<int>(&flag - options_.data()) : flag.letter[1];
    }

    std::vector<Option> options_;
    std::vector<std::string> names_;
    std::vector<option> entries_;
    /// Operands come in their order, whatever the environment says, and getopt_long() prints nothing.
    std::string letters_ = "-:";
};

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

Arguments parse(const Command& command, std::span<char*> words) {
    const FlagTable table(command);
    Arguments arguments;
    std::vector<std::string> operands;
    while (true) {
        const auto place = static_cast<std::size_t>(optind);
        const int code = table.next(words);
        if (code == -1) {
            break;
        }
        if (code == FlagTable::operand) {
            operands.emplace_back(optarg);
        } else if (const Option* flag = table.find(code)) {
            arguments.add(flag->name, flag->value.empty() ? "" : checked_choice(*flag, optarg));
        } else {
            throw UsageError(table.fault(command, words[place], optopt));
        }
    }
    operands.insert(operands.end(), words.begin() + optind, words.end());
    if (!arguments.has("--help")) {
        add_operands(command, operands, arguments);
    }
    return arguments;
}

} // namespace blitloom::cli
