#include "help.hpp"
#include "parse.hpp"
#include "reference.hpp"
#include <blitloom/files.hpp>

#include <blitloom/version.hpp>

#include <cerrno>
#include <csignal>
#include <cstdio>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace blitloom::cli {
namespace {

constexpr int status_bad_input = 1;
constexpr int status_bad_usage = 2;

/// What the program prints about itself for these words, if they are not a command.
std::optional<std::string> self_description(std::span<const Command> all, std::span<char*> words) {
    const std::string_view first = words.front();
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

int run_program(std::span<char*> words) {
    const std::vector<Command> all = commands();
    if (words.empty()) {
        std::fputs(program_help(all).c_str(), stderr);
        return status_bad_usage;
    }
    std::string help_words = "--help";
    try {
        if (const auto text = self_description(all, words)) {
            std::fputs(text->c_str(), stdout);
        } else {
            const Command& command = find_command(all, words.front());
            help_words = std::string(command.name) + " --help";
            const Arguments arguments = parse(command, words);
            if (arguments.has("--help")) {
                std::fputs(command_help(command).c_str(), stdout);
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
    return 0;
}

} // namespace

void complain(std::string_view message) {
    std::fprintf(stderr, "blitloom: %s\n", io::printable(message).c_str());
}

void warn(std::string_view message) {
    complain("warning: " + std::string(message));
}

} // namespace blitloom::cli

int main(int count, char** words) {
    using namespace blitloom::cli;
    // A file size limit is then a write error with a message, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    // A heap for each thread takes 64 MB of address space, which many cores under `ulimit -v` do not have.
    ::mallopt(M_ARENA_MAX, 2);
#endif
    try {
        return run_program({words + std::min(count, 1), words + count});
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return status_bad_input;
}
