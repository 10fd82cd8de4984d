#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace blitloom::io {

/// Finds the files that a document refers to, as Windows would have. Keep one for a whole load: it lists each folder
/// at most once.
class PathResolver {
public:
    /// The path of `reference`, taken from `folder` unless it is absolute. Backslashes separate folders, and a name
    /// that does not exist as written matches in any letter case. Two matches are an Error that names both. With none,
    /// the path is returned all the same, for read_file() to report.
    [[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& folder, std::string_view reference);

private:
    using Listing = std::multimap<std::u32string, std::filesystem::path>;

    const Listing& listing(const std::filesystem::path& folder);

    std::map<std::filesystem::path, Listing> listings_;
};

} // namespace blitloom::io
