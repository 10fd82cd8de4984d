#pragma once

// What every loader of a text format needs, whatever the format. A FileFinder turns the caller's FileSource into bytes,
// and follows the references from one file to the next. parse_document() turns XML or JSON into one kind of tree, which
// is read through Node, so that one reader serves both spellings of a format and every error names its line.
//
//     FileFinder files(source);
//     const File file = files.open(path, max_document_bytes);
//     const std::unique_ptr<Document> document = parse_document(file.path, file.bytes);
//     const Node root(*document);
//     const std::filesystem::path art = files.find(file.path, root.text("image"));
//     Image image = root.blame([&] { return decode_image(files.read(art), to_utf8(art)); });

#include "documents/path_resolver.hpp"

#include <blitloom/file_source.hpp>
#include <blitloom/files.hpp>

#include <span>

namespace blitloom::io {

struct File {
    std::filesystem::path path;
    std::vector<std::uint8_t> bytes;
};

/// One load's way to the files of a FileSource. It is for one thread.
class FileFinder {
public:
    using Path = std::filesystem::path;

    explicit FileFinder(const FileSource& source)
        : folder_(source.folder), search_path_(source.search_path), resolver_(source) {}

    /// Where a path that the caller gave leads.
    [[nodiscard]] Path start(const Path& path) const { return folder_ / path; }
    /// Reads the file that the caller named.
    [[nodiscard]] File open(const Path& path, std::uint64_t limit = max_file_bytes) {
        return {start(path), read(start(path), limit)};
    }

    /// The file that `document` means by `reference`: a path from the document's folder, or a file: URL. If there is
    /// no such file, the name is tried with each of `extensions` after it, and then on the search path. With no match
    /// the path is returned all the same, for read() to report.
    [[nodiscard]] Path find(const Path& document, std::string_view reference,
                            std::span<const std::string_view> extensions = {});
    /// The same from a folder, and nothing if there is no match.
    [[nodiscard]] std::optional<Path> search(const Path& folder, const std::string& name,
                                             std::span<const std::string_view> extensions = {});
    [[nodiscard]] std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit = max_file_bytes) {
        return tree().read(path, limit);
    }

    /// The same for all paths that lead to one place. A link to a file is not followed, since what the file refers to
    /// is found from where the link is.
    [[nodiscard]] std::string identity(const Path& path) {
        return to_utf8(tree().real_folder(path.parent_path()) / path.filename());
    }

    [[nodiscard]] FileTree& tree() { return resolver_.tree(); }

private:
    std::optional<Path> find_in(const Path& folder, const std::string& name,
                                std::span<const std::string_view> extensions);

    Path folder_;
    std::vector<Path> search_path_;
    PathResolver resolver_;
};

} // namespace blitloom::io
