#pragma once

#include <blitloom/file_source.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace blitloom::io {

/// The files that one load can see: the disk, a part of it, or what the caller's callbacks give. It takes paths as
/// they are written. PathResolver and FileFinder forgive their spelling.
class FileTree {
public:
    using Path = std::filesystem::path;

    FileTree() = default;
    FileTree(const FileTree&) = delete;
    FileTree& operator=(const FileTree&) = delete;
    virtual ~FileTree() = default;

    /// Whether there is something other than a folder at the path.
    [[nodiscard]] virtual bool has_file(const Path& path) = 0;
    /// The names of a folder's files and folders. None if it cannot be listed.
    [[nodiscard]] virtual std::vector<Path> list(const Path& folder) = 0;
    /// The same for all paths that lead to one folder.
    [[nodiscard]] virtual Path real_folder(const Path& folder) = 0;
    /// Throws an Error that names the file.
    [[nodiscard]] virtual std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit) = 0;
};

[[nodiscard]] std::unique_ptr<FileTree> make_file_tree(const FileSource& source);

} // namespace blitloom::io
