#include "command_line.hpp"
#include "suggest.hpp"

#include <blitloom/files.hpp>
#include <blitloom/version.hpp>

#include <atomic>
#include <cerrno>
#include <cstdio>

namespace blitloom::cli {
namespace {

constexpr int status_bad_input = 1;
constexpr int status_bad_usage = 2;

std::atomic<bool> any_input_failed;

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

/// What the program prints about itself for these words, if they are not a command.
std::optional<std::string> self_description(std::span<const Command> all, std::span<const std::string> words) {
    const std::string& first = words.front();
    if (first == "--help" || first == "-h" || first == "help") {
        return words.size() > 1 ? command_help(find_command(all, words[1])) : program_help(all);
    }
    if (first == "--version" || first == "-v") {
        return std::string("blitloom ") + version() + " (" + instruction_set() + ")\n";
    }
    if (first == "--manual-page") {
        return manual_page(all);
    }
    if (first == "--bash-completion") {
        return bash_completion(all);
    }
    if (first == "--zsh-completion") {
        return zsh_completion(all);
    }
    return std::nullopt;
}

int run_program(std::span<const std::string> words) {
    const std::vector<Command> all = commands();
    if (words.empty()) {
        std::fputs(program_help(all).c_str(), stderr);
        return status_bad_usage;
    }
    std::string help_words = "--help";
    try {
        if (const auto text = self_description(all, words)) {
            io::OutputFile::standard_output().write(*text);
        } else {
            const Command& command = find_command(all, words.front());
            help_words = std::string(command.name) + " --help";
            const Arguments arguments = parse(command, words.subspan(1));
            if (arguments.has("--help")) {
                io::OutputFile::standard_output().write(command_help(command));
            } else {
                command.run(arguments);
            }
        }
    } catch (const UsageError& error) {
        complain(error.what());
        std::fprintf(stderr, "Try 'blitloom %s'.\n", help_words.c_str());
        return status_bad_usage;
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw io::system_error("standard output", "write", errno);
    }
    return any_input_failed ? status_bad_input : 0;
}

} // namespace

void complain(std::string_view message) {
    std::fprintf(stderr, "blitloom: %s\n", io::printable(message).c_str());
}

void warn(std::string_view message) {
    complain("warning: " + std::string(message));
}

void report_failure(std::string_view message) {
    any_input_failed = true;
    complain(message);
}

} // namespace blitloom::cli

int main(int count, char** words) {
    using namespace blitloom::cli;
    try {
        return run_program(blitloom::io::start_program(count, words));
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return status_bad_input;
}
