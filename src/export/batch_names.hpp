#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace blitloom::io {

/// One map of a batch.
struct BatchEntry {
    std::filesystem::path map;
    /// Where its output goes within the batch's folder, without an extension. No two are alike, even to a file system
    /// that ignores letter case.
    std::filesystem::path name{};
    /// If not empty, `map` is a folder that could not be read, and this is why.
    std::string error{};
};

/// The inputs that are not folders, and the maps in those that are, each once. Hidden files and folders are passed
/// over, as are links to folders. Relative inputs start at `base`.
[[nodiscard]] std::vector<BatchEntry> list_batch(const std::vector<std::filesystem::path>& inputs,
                                                 const std::filesystem::path& base);

} // namespace blitloom::io
