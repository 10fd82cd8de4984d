#pragma once

// Reading and writing files as the library itself does, for tools that are built on it: with limits, with errors that
// name the file, and without ever leaving half of one.

#include <blitloom/error.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom::io {

/// Ends every read of a file that states no limit of its own.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{1} << 30;

/// The whole of a regular file. A folder, pipe or device is refused without waiting on it, and a file past the limit
/// without reading it.
[[nodiscard]] std::vector<std::uint8_t> read_file(const std::filesystem::path& path,
                                                  std::uint64_t limit = max_file_bytes);

/// The error "NAME: CAUSE", with both made printable.
[[nodiscard]] Error file_error(ErrorCode code, std::string_view name, std::string_view cause);

/// The error "PATH: cannot ACTION: what the errno value means".
[[nodiscard]] Error system_error(const std::filesystem::path& path, std::string_view action, int number);

/// A file that takes its target's place only once it is whole. It has no name until commit(), so an error, a full disk
/// or a signal leaves the target as it was and nothing beside it.
///
/// A symbolic link is followed, and a replaced file's permissions are kept. A target that cannot be replaced, such as
/// a pipe or /dev/stdout, is written to directly.
class OutputFile {
public:
    /// Throws at once if the target could not be written.
    explicit OutputFile(std::filesystem::path path);
    OutputFile(OutputFile&& other) noexcept;
    OutputFile& operator=(OutputFile&& other) noexcept;
    ~OutputFile();

    void write(std::span<const std::uint8_t> bytes);
    void write(std::string_view text);
    /// Call it once, last.
    void commit();

private:
    class Writer;

    std::unique_ptr<Writer> writer_;
};

/// Writes a whole file through an OutputFile.
void write_file(const std::filesystem::path& path, std::span<const std::uint8_t> bytes);
void write_file(const std::filesystem::path& path, std::string_view text);

/// Throws if an output is one of the inputs, by any spelling or link.
void refuse_inputs_as_outputs(std::span<const std::filesystem::path> outputs,
                              std::span<const std::filesystem::path> inputs);
inline void refuse_input_as_output(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs) {
    refuse_inputs_as_outputs({&output, 1}, inputs);
}

/// Text that a terminal or a window title shows as one line, and never obeys. Control characters, direction overrides
/// and bytes that are not UTF-8 become `\xNN`. Its own result passes through unchanged.
[[nodiscard]] std::string printable(std::string_view text);

/// A key that is equal for UTF-8 names which differ only in letter case, in any script, or in whether an accent is
/// a character of its own, as macOS stores it.
[[nodiscard]] std::u32string fold_case(std::string_view text);

struct Character {
    char32_t code = 0;
    std::size_t length = 1;
    /// If not, `code` is the one byte that is not UTF-8.
    bool valid = false;
};

/// The first character of text that is not empty.
[[nodiscard]] Character first_character(std::string_view text);

} // namespace blitloom::io
