#include "documents/file_tree.hpp"

#include <blitloom/files.hpp>

#include <algorithm>
#include <cerrno>
#include <map>
#include <utility>

namespace blitloom::io {
namespace {

namespace fs = std::filesystem;

/// The path with every link followed. Empty if nothing is there.
fs::path real_path(const fs::path& path) {
    std::error_code missing;
    return fs::canonical(path, missing);
}

bool lies_within(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

class DiskTree : public FileTree {
public:
    bool has_file(const Path& path) override {
        std::error_code unreadable;
        const fs::file_status status = fs::status(path, unreadable);
        return fs::exists(status) && !fs::is_directory(status);
    }

    std::vector<Path> list(const Path& folder) override {
        std::vector<Path> names;
        std::error_code error;
        for (fs::directory_iterator entry(folder / ".", error), end; entry != end; entry.increment(error)) {
            names.push_back(entry->path().filename());
        }
        return names;
    }

    Path real_folder(const Path& folder) override {
        const auto [known, is_new] = real_folders_.try_emplace(folder.native());
        if (is_new) {
            known->second = real_path(folder / ".");
        }
        return known->second.empty() ? folder : known->second;
    }

    std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit) override { return read_file(path, limit); }

private:
    std::map<Path::string_type, Path> real_folders_;
};

/// The disk as seen from inside some folders. What lies outside looks exactly like what does not exist, so that no
/// message tells a map's author what else is on the machine.
class ConfinedTree final : public DiskTree {
public:
    explicit ConfinedTree(const FileSource& source) : root_(source.root), allowed_{real_path(root_ / ".")} {
        if (allowed_.front().empty()) {
            throw file_error(ErrorCode::io, to_utf8(root_), "the root is not a folder");
        }
        for (const Path& folder : source.search_path) {
            allowed_.push_back(real_path(folder / "."));
        }
    }

    bool has_file(const Path& path) override { return is_allowed(path) && DiskTree::has_file(path); }

    std::vector<Path> list(const Path& folder) override {
        return is_allowed(folder / ".") ? DiskTree::list(folder) : std::vector<Path>();
    }

    std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit) override {
        if (!is_allowed(path)) {
            throw file_error(ErrorCode::io, to_utf8(path),
                             "cannot read: there is no such file inside the root, " + to_utf8(root_));
        }
        return read_file(path, limit);
    }

private:
    [[nodiscard]] bool is_allowed(const Path& path) const {
        const Path real = real_path(path);
        return std::ranges::any_of(allowed_, [&](const Path& folder) { return lies_within(real, folder); });
    }

    Path root_;
    std::vector<Path> allowed_;
};

class CallbackTree final : public FileTree {
public:
    explicit CallbackTree(FileSource source) : source_(std::move(source)) {}

    bool has_file(const Path& path) override {
        const std::string name = name_of(path);
        if (!last_bytes_ || name != last_name_) {
            last_bytes_ = is_allowed(name) ? source_.read(name) : std::nullopt;
            last_name_ = name;
        }
        return last_bytes_.has_value();
    }

    std::vector<Path> list(const Path& folder) override {
        const std::string name = name_of(folder);
        const std::vector<std::string> names =
            source_.list && is_allowed(name) ? source_.list(name) : std::vector<std::string>();
        std::vector<Path> paths(names.size());
        std::ranges::transform(names, paths.begin(), from_utf8);
        return paths;
    }

    Path real_folder(const Path& folder) override { return from_utf8(name_of(folder)); }

    std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit) override {
        std::optional<std::vector<std::uint8_t>> bytes = has_file(path) ? std::exchange(last_bytes_, {}) : std::nullopt;
        if (!bytes) {
            throw system_error(path, "read", ENOENT);
        }
        if (bytes->size() > limit) {
            throw file_error(ErrorCode::limit_exceeded, to_utf8(path),
                             "is larger than the limit of " + std::to_string(limit) + " bytes");
        }
        return std::move(*bytes);
    }

private:
    /// The path as FileSource promises it to the callbacks.
    static std::string name_of(const Path& path) {
        const Path normal = path.lexically_normal();
        std::string name = to_utf8(normal.has_filename() ? normal : normal.parent_path());
        std::ranges::replace(name, '\\', '/');
        return name == "." ? "" : name;
    }

    [[nodiscard]] bool is_allowed(const std::string& name) {
        const auto holds = [&](const Path& folder) {
            const Path below = ("." / from_utf8(name)).lexically_relative("." / real_folder(folder));
            return !below.empty() && !below.has_root_path() && *below.begin() != "..";
        };
        return source_.root.empty() || holds(source_.root) || std::ranges::any_of(source_.search_path, holds);
    }

    FileSource source_;
    /// The callback can tell that a file exists only by reading it, so the bytes wait here for read().
    std::string last_name_;
    std::optional<std::vector<std::uint8_t>> last_bytes_;
};

} // namespace

std::unique_ptr<FileTree> make_file_tree(const FileSource& source) {
    if (source.read) {
        return std::make_unique<CallbackTree>(source);
    }
    return source.root.empty() ? std::make_unique<DiskTree>() : std::make_unique<ConfinedTree>(source);
}

} // namespace blitloom::io
