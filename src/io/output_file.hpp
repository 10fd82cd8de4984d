#pragma once

#include "io/descriptor.hpp"

#include <sys/stat.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

namespace blitloom::io {

/// A file that takes its target's place only once it is whole. It has no name until commit(), so an error, a full disk
/// or a signal leaves the target as it was and nothing beside it.
///
/// A symbolic link is followed, and a replaced file's permissions are kept. A target that cannot be replaced, such as
/// a pipe or /dev/stdout, is written to directly.
class OutputFile {
public:
    /// Throws at once if the target could not be written.
    explicit OutputFile(std::filesystem::path path);

    void write(std::span<const std::uint8_t> bytes);
    void write(std::string_view text);
    /// Call it once, last.
    void commit();

private:
    void open_unnamed();
    void give_name(const std::filesystem::path& name);

    std::filesystem::path path_;
    /// Where the links lead. Empty for a target that is written to directly.
    std::filesystem::path target_;
    std::optional<struct stat> replaced_;
    Descriptor file_;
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

} // namespace blitloom::io
