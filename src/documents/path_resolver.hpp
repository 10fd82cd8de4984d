#pragma once

#include "documents/file_tree.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace blitloom::io {

/// Finds a file by a name as Windows would have. Keep one for a whole load: it lists each folder at most once.
class PathResolver {
public:
    using Path = std::filesystem::path;

    explicit PathResolver(const FileSource& source = {}) : tree_(make_file_tree(source)) {}

    /// The path of `reference`, taken from `folder` unless it is absolute. Backslashes separate folders, and a name
    /// that does not exist as written matches in any letter case. Two matches are an Error that names both.
    [[nodiscard]] std::optional<Path> find(const Path& folder, std::string_view reference);

    [[nodiscard]] FileTree& tree() { return *tree_; }

private:
    /// A folder's names, by their fold_case().
    using Listing = std::multimap<std::u32string, Path>;

    const Listing& listing(const Path& folder);
    std::vector<Path> spellings(const Path& folder, const Path& wanted);

    std::unique_ptr<FileTree> tree_;
    std::map<Path, Listing> listings_;
};

/// A reference with "/" for each backslash, and without needless "." and "..".
[[nodiscard]] std::filesystem::path normal_reference(std::string_view reference);

} // namespace blitloom::io
