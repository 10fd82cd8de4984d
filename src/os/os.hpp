#pragma once

// All that blitloom asks of the operating system beyond the C++ library. posix.cpp and windows.cpp each implement the
// whole of this header. Only src/win32, which stands in for Windows on POSIX, includes any other system header.
// A call that fails throws std::system_error, which src/files turns into an Error that names the file.

#include <blitloom/api.h>

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <thread>
#include <vector>

namespace blitloom::os {

/// How many threads of this process can run at once: at least 1, and exactly 1 where there are no threads.
[[nodiscard]] BLITLOOM_API int usable_cores();

/// Starts a thread that never receives the program's signals.
[[nodiscard]] BLITLOOM_API std::thread start_worker(std::function<void()> work);

/// Calls `wake`, and has the workers that it wakes, or that have just been started, run on other cores than the
/// caller's.
void wake_elsewhere(std::span<std::thread> workers, const std::function<void()>& wake);

struct FileStatus {
    std::filesystem::file_type type = std::filesystem::file_type::none;
    std::uint64_t size = 0;
    /// These two tell a file from every other, whichever name or link leads to it.
    std::uint64_t device = 0;
    std::uint64_t number = 0;
};

/// Follows links, and never waits on a pipe or a device.
[[nodiscard]] BLITLOOM_API FileStatus file_status(const std::filesystem::path& path, std::error_code& error);

/// Fills `bytes` from the start of a regular file. Returns how many it read, which is fewer if the file is shorter.
[[nodiscard]] BLITLOOM_API std::size_t read_file(const std::filesystem::path& path, std::span<std::uint8_t> bytes);

/// The system's half of io::OutputFile, which states the contract.
class Output {
public:
    virtual ~Output() = default;
    virtual void write(std::span<const std::uint8_t> bytes) = 0;
    virtual void commit() = 0;
};

/// `spare_name` is a file name that nothing else uses. The new file bears it, beside the target, until it is whole.
[[nodiscard]] BLITLOOM_API std::unique_ptr<Output> open_output(const std::filesystem::path& path,
                                                               const std::string& spare_name);
[[nodiscard]] BLITLOOM_API std::unique_ptr<Output> open_standard_output();

[[nodiscard]] BLITLOOM_API bool is_terminal(std::FILE* stream);

/// Loads a shared library for the rest of the process's life. Returns null if it cannot.
[[nodiscard]] BLITLOOM_API void* load_library(const char* name);
/// Returns null if the library has no such symbol.
[[nodiscard]] BLITLOOM_API void* find_symbol(void* library, const char* name);

/// See io::start_program().
[[nodiscard]] BLITLOOM_API std::vector<std::string> start_program(int count, char** arguments);

} // namespace blitloom::os
