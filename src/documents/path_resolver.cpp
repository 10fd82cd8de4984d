#include "documents/path_resolver.hpp"

#include <blitloom/files.hpp>

#include <algorithm>
#include <climits>

namespace blitloom::io {
namespace {

bool is_present(const std::filesystem::path& path) {
    std::error_code unreadable;
    return std::filesystem::exists(path, unreadable);
}

} // namespace

const PathResolver::Listing& PathResolver::listing(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(folder / ".", error);
    const auto [place, is_new] = listings_.try_emplace(real);
    if (is_new) {
        for (std::filesystem::directory_iterator entry(real, error), end; entry != end; entry.increment(error)) {
            const std::filesystem::path name = entry->path().filename();
            place->second.emplace(fold_case(name.native()), name);
        }
    }
    return place->second;
}

std::filesystem::path PathResolver::resolve(const std::filesystem::path& folder, std::string_view reference) {
    if (reference.size() > PATH_MAX || reference.find('\0') != std::string_view::npos) {
        throw file_error(ErrorCode::bad_file, reference.substr(0, 80), "is not a possible file name");
    }
    if (is_present(folder / reference)) {
        return folder / reference;
    }
    std::string slashed(reference);
    std::replace(slashed.begin(), slashed.end(), '\\', '/');
    const std::filesystem::path wanted = std::filesystem::path(slashed).lexically_normal();

    // Folders that differ only in case may both exist, so every spelling is followed to its end.
    constexpr std::size_t max_spellings = 64;
    std::vector<std::filesystem::path> found{folder};
    for (const std::filesystem::path& name : wanted) {
        std::vector<std::filesystem::path> deeper;
        for (const std::filesystem::path& parent : found) {
            if (name == ".." || name == "." || name.is_absolute()) {
                deeper.push_back(parent / name);
                continue;
            }
            const auto [first, last] = listing(parent).equal_range(fold_case(name.native()));
            for (auto match = first; match != last && deeper.size() < max_spellings; ++match) {
                deeper.push_back(parent / match->second);
            }
        }
        found = std::move(deeper);
    }
    if (found.empty() || is_present(folder / wanted)) {
        return folder / wanted;
    }
    if (found.size() > 1) {
        std::sort(found.begin(), found.end());
        throw file_error(ErrorCode::bad_file, reference,
                         "could be " + found[0].native() + " or " + found[1].native() +
                             ", which differ only in letter case or in how accents are stored");
    }
    return found.front();
}

} // namespace blitloom::io
