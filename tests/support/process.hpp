#pragma once

#include "support/temp_dir.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <string>
#include <utility>
#include <vector>

namespace blitloom::test {

struct Outcome {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;
    /// From its start until wait() saw it end.
    double seconds = 0;
    /// The most resident memory that it had, or that this process had had before.
    std::int64_t peak_bytes = 0;
};

/// A running program, found on PATH, with its output captured. To set its environment, start it through `env`.
class Process {
public:
    explicit Process(std::vector<std::string> words) {
        std::vector<char*> arguments;
        arguments.reserve(words.size() + 1);
        for (std::string& word : words) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (logs_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (logs_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
        start_ = std::chrono::steady_clock::now();
        const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&files);
        if (error != 0) {
            throw std::runtime_error("cannot start " + words[0]);
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (id_ != 0) {
            signal(SIGKILL);
            ::waitpid(id_, nullptr, 0);
        }
    }

    [[nodiscard]] pid_t id() const { return id_; }
    void signal(int number) const {
        if (id_ != 0) {
            ::kill(id_, number);
        }
    }

    /// What it has written so far.
    [[nodiscard]] std::string out() const { return logs_.read("out"); }
    [[nodiscard]] std::string err() const { return logs_.read("err"); }

    /// Call it once.
    Outcome wait() {
        int status = 0;
        rusage usage{};
        ::wait4(std::exchange(id_, 0), &status, 0, &usage);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start_;
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err(), taken.count(),
                std::int64_t{usage.ru_maxrss} * 1024};
    }

private:
    TempDir logs_;
    pid_t id_ = 0;
    std::chrono::steady_clock::time_point start_;
};

inline Outcome run(std::vector<std::string> words) {
    return Process(std::move(words)).wait();
}

#ifdef BLITLOOM_PROGRAM_PATH
/// Runs the blitloom program, in a test that links `test_program`.
inline Outcome run_blitloom(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), BLITLOOM_PROGRAM_PATH);
    return run(std::move(arguments));
}
#endif

} // namespace blitloom::test
