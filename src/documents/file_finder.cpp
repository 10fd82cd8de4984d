#include "documents/file_finder.hpp"

#include <charconv>

namespace blitloom::io {
namespace {

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::uint8_t byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool is_escape =
            text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += is_escape ? static_cast<char>(byte) : text[at];
        at += is_escape ? 2 : 0;
    }
    return decoded;
}

/// The path in a file: URL of this machine. Any other reference is a path already.
std::string path_in_reference(std::string_view reference) {
    constexpr std::string_view scheme = "file:";
    if (fold_case(reference.substr(0, scheme.size())) != fold_case(scheme)) {
        return std::string(reference);
    }
    std::string_view path = reference.substr(scheme.size());
    for (const std::string_view here : {"//localhost/", "///"}) {
        path.remove_prefix(path.starts_with(here) ? here.size() - 1 : 0);
    }
    const bool has_drive = path.size() > 2 && path[0] == '/' && path[2] == ':';
    return percent_decoded(path.substr(has_drive ? 1 : 0));
}

} // namespace

std::optional<FileFinder::Path> FileFinder::find_in(const Path& folder, const std::string& name,
                                                    std::span<const std::string_view> extensions) {
    std::optional<Path> found = resolver_.find(folder, name);
    for (auto extension = extensions.begin(); !found && extension != extensions.end(); ++extension) {
        found = resolver_.find(folder, name + std::string(*extension));
    }
    return found;
}

FileFinder::Path FileFinder::find(const Path& document, std::string_view reference,
                                  std::span<const std::string_view> extensions) {
    const std::string name = path_in_reference(reference);
    std::optional<Path> found = search(document.parent_path(), name, extensions);
    return found ? std::move(*found) : document.parent_path() / normal_reference(name);
}

std::optional<FileFinder::Path> FileFinder::search(const Path& folder, const std::string& name,
                                                   std::span<const std::string_view> extensions) {
    if (std::optional<Path> found = find_in(folder, name, extensions)) {
        return found;
    }
    const Path wanted = normal_reference(name);
    // The ends of the path, from the longest that is worth a try down to the bare name.
    constexpr std::size_t max_folders = 8;
    std::vector<Path> ends;
    for (Path rest = wanted; rest.has_filename() && rest.filename() != ".." && ends.size() <= max_folders;
         rest = rest.parent_path()) {
        ends.insert(ends.begin(), ends.empty() ? rest.filename() : rest.filename() / ends.front());
    }
    for (const Path& other : search_path_) {
        for (const Path& end : ends) {
            if (std::optional<Path> found = find_in(other, to_utf8(end), extensions)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace blitloom::io

std::vector<std::uint8_t> blitloom::load_file(const std::filesystem::path& path, const FileSource& source) {
    return io::FileFinder(source).open(path).bytes;
}

std::optional<std::filesystem::path> blitloom::find_file(std::string_view name, const FileSource& source) {
    return io::FileFinder(source).search(source.folder, std::string(name));
}
