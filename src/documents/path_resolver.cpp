#include "documents/path_resolver.hpp"

#include <blitloom/files.hpp>

#include <algorithm>

namespace blitloom::io {

std::filesystem::path normal_reference(std::string_view reference) {
    std::string slashed(reference);
    std::ranges::replace(slashed, '\\', '/');
    return from_utf8(slashed).lexically_normal();
}

const PathResolver::Listing& PathResolver::listing(const Path& folder) {
    const auto [place, is_new] = listings_.try_emplace(tree_->real_folder(folder));
    if (is_new) {
        for (Path& name : tree_->list(folder)) {
            std::u32string key = fold_case(to_utf8(name));
            place->second.emplace(std::move(key), std::move(name));
        }
    }
    return place->second;
}

/// The files that are `wanted` in some letter case. Folders that differ only in case may both exist, so every
/// spelling is followed to its end.
std::vector<PathResolver::Path> PathResolver::spellings(const Path& folder, const Path& wanted) {
    constexpr std::size_t max_spellings = 64;
    std::vector<Path> found{folder};
    for (const Path& name : wanted) {
        std::vector<Path> deeper;
        for (const Path& parent : found) {
            // A folder that cannot be listed, such as one above the root, may still be passed through.
            if (name == ".." || name == "." || name.has_root_path() || listing(parent).empty()) {
                deeper.push_back(parent / name);
                continue;
            }
            const auto [first, last] = listing(parent).equal_range(fold_case(to_utf8(name)));
            for (auto match = first; match != last && deeper.size() < max_spellings; ++match) {
                deeper.push_back(parent / match->second);
            }
        }
        found = std::move(deeper);
    }
    std::erase_if(found, [&](const Path& path) { return !tree_->has_file(path); });
    return found;
}

std::optional<PathResolver::Path> PathResolver::find(const Path& folder, std::string_view reference) {
    constexpr std::size_t longest_path = 4096;
    if (reference.size() > longest_path || reference.find('\0') != std::string_view::npos) {
        throw file_error(ErrorCode::bad_file, reference.substr(0, 80), "is not a possible file name");
    }
    const Path wanted = normal_reference(reference);
    for (const Path& exact : {folder / from_utf8(reference), folder / wanted}) {
        if (tree_->has_file(exact)) {
            return exact;
        }
    }
    std::vector<Path> found = spellings(folder, wanted);
    if (found.size() > 1) {
        std::ranges::sort(found);
        throw file_error(ErrorCode::bad_file, reference,
                         "could be " + to_utf8(found[0]) + " or " + to_utf8(found[1]) +
                             ", which differ only in letter case or in how accents are stored");
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace blitloom::io
