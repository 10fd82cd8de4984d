#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace blitloom::cli {

/// A file that is ready to be written.
struct Output {
    std::filesystem::path path;
    std::vector<std::uint8_t> bytes;
    /// Whether the user has agreed to lose a file that is there: by naming it, or with --overwrite.
    bool may_replace = false;
};

/// The bytes of a regular file. Empty if there is none.
[[nodiscard]] std::vector<std::uint8_t> existing_bytes(const std::filesystem::path& path);

/// Writes all or none: it throws first if one would replace a different file without leave. One that is already as it
/// should be is not touched.
void write_outputs(std::span<const Output> outputs);

} // namespace blitloom::cli
