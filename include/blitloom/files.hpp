#pragma once

// Reading and writing files as the library itself does, for tools that are built on it: with limits, with errors that
// name the file, and without ever leaving half of one. File names in text are UTF-8 on every system.

#include <blitloom/api.h>
#include <blitloom/error.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace blitloom::os {
class Output;
}

namespace blitloom::io {

/// A path as text, and back. On Windows a path is UTF-16; elsewhere its bytes pass unchanged, whatever they are.
[[nodiscard]] BLITLOOM_API std::string to_utf8(const std::filesystem::path& path);
[[nodiscard]] BLITLOOM_API std::filesystem::path from_utf8(std::string_view text);

/// A file's bytes as characters, with no copy and no change.
[[nodiscard]] inline std::string_view as_text(std::span<const std::uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Ends every read of a file that states no limit of its own.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{1} << 30;

/// The whole of a regular file. A folder, pipe or device is refused without waiting on it, and a file past the limit
/// without reading it.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> read_file(const std::filesystem::path& path,
                                                               std::uint64_t limit = max_file_bytes);

/// The error "NAME: CAUSE", with both made printable.
[[nodiscard]] BLITLOOM_API Error file_error(ErrorCode code, std::string_view name, std::string_view cause);

/// The error "PATH: cannot ACTION: what the cause means".
[[nodiscard]] BLITLOOM_API Error system_error(const std::filesystem::path& path, std::string_view action,
                                              std::error_code cause);
/// The same for a value of errno.
[[nodiscard]] inline Error system_error(const std::filesystem::path& path, std::string_view action, int number) {
    return system_error(path, action, std::error_code(number, std::generic_category()));
}

/// Equal for all the spellings of one file's name, and for all links to it.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t number = 0;

    friend bool operator==(const FileId&, const FileId&) = default;
    friend bool operator<(const FileId& a, const FileId& b) {
        return a.device != b.device ? a.device < b.device : a.number < b.number;
    }
};

/// Empty unless the path leads to a regular file or a folder.
[[nodiscard]] BLITLOOM_API std::optional<FileId> file_id(const std::filesystem::path& path);

/// A file that takes its target's place only once it is whole. Until commit(), an error, a full disk or a signal
/// leaves the target as it was and nothing beside it. Its data is on the disk before it replaces an older file.
///
/// A symbolic link is followed, and a replaced file's permissions are kept. A target that cannot be replaced, such as
/// a pipe or /dev/stdout, is written to directly.
class BLITLOOM_API OutputFile {
public:
    /// Throws at once if the target could not be written.
    explicit OutputFile(std::filesystem::path path);
    /// The standard output, which gets the bytes unchanged and at once. A full pipe is waited for, even if it is
    /// non-blocking. commit() leaves the stream open.
    [[nodiscard]] static OutputFile standard_output();
    OutputFile(OutputFile&& other) noexcept;
    OutputFile& operator=(OutputFile&& other) noexcept;
    ~OutputFile();

    void write(std::span<const std::uint8_t> bytes);
    void write(std::string_view text);
    /// Call it once, last.
    void commit();

private:
    OutputFile();

    std::filesystem::path name_;
    std::unique_ptr<os::Output> output_;
};

/// Writes a whole file through an OutputFile.
BLITLOOM_API void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
BLITLOOM_API void write_file(const std::filesystem::path& path, std::string_view text);

/// Throws if an output is one of the inputs, by any spelling or link.
BLITLOOM_API void refuse_inputs_as_outputs(std::span<const std::filesystem::path> outputs,
                                           std::span<const std::filesystem::path> inputs);
inline void refuse_input_as_output(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs) {
    refuse_inputs_as_outputs({&output, 1}, inputs);
}

/// Whether a stream such as `stderr` leads to a terminal.
[[nodiscard]] BLITLOOM_API bool is_terminal(std::FILE* stream);

/// For the main() of a command-line tool. Returns the arguments after the program's name, in UTF-8, and sets the
/// process up: a file size limit becomes a write error, threads share two heaps, of which the first starts on huge
/// pages, and a Windows console shows UTF-8.
[[nodiscard]] BLITLOOM_API std::vector<std::string> start_program(int count, char** arguments);

/// Text that a terminal or a window title shows as one line, and never obeys. Control characters, direction overrides
/// and bytes that are not UTF-8 become `\xNN`. Its own result passes through unchanged.
[[nodiscard]] BLITLOOM_API std::string printable(std::string_view text);

/// A key that is equal for UTF-8 names which differ only in letter case, in any script, or in whether an accent is
/// a character of its own, as macOS stores it.
[[nodiscard]] BLITLOOM_API std::u32string fold_case(std::string_view text);

/// Whether a path has one of these extensions, such as ".png", in any letter case.
[[nodiscard]] BLITLOOM_API bool has_extension(const std::filesystem::path& path,
                                              std::initializer_list<std::string_view> extensions);

struct Character {
    char32_t code = 0;
    std::size_t length = 1;
    /// If not, `code` is the one byte that is not UTF-8.
    bool valid = false;
};

/// The first character of text that is not empty.
[[nodiscard]] BLITLOOM_API Character first_character(std::string_view text);

} // namespace blitloom::io
