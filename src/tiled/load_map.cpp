#include <blitloom/map_file.hpp>

#include "documents/path_resolver.hpp"
#include "tiled/loader.hpp"
#include <blitloom/files.hpp>

#include <new>

namespace blitloom {
namespace io::tiled {
namespace {

class DiskFiles final : public Files {
public:
    Path resolve(const Path& folder, std::string_view reference) override {
        return resolver_.resolve(folder, reference);
    }

    /// A link to a file is not followed, as what the file refers to is found from where the link is.
    Path identity(const Path& path) override {
        const auto [folder, is_new] = real_folders_.try_emplace(path.parent_path());
        if (is_new) {
            std::error_code missing;
            folder->second = std::filesystem::canonical(path.parent_path() / ".", missing);
        }
        return folder->second.empty() ? path : folder->second / path.filename();
    }

    std::vector<std::uint8_t> read(const Path& path, std::uint64_t limit) override { return read_file(path, limit); }

    std::vector<std::string> names_in(const Path& folder) override {
        std::vector<std::string> names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder / ".", error), end; !error && entry != end;
             entry.increment(error)) {
            if (std::error_code dangling; entry->is_regular_file(dangling)) {
                names.push_back(entry->path().filename());
            }
        }
        if (error) {
            throw system_error(folder / ".", "list", error.value());
        }
        return names;
    }

private:
    PathResolver resolver_;
    std::map<std::string, Path> real_folders_;
};

/// What `read` makes of a file's root.
template <class Read>
auto read_root(Files& files, const Files::Path& path, std::span<const std::uint8_t> bytes, const Allowances& limits,
               Read read) {
    try {
        Loader loader(files, limits);
        std::optional<decltype(read(loader, std::declval<Node>()))> result;
        loader.parse(path, bytes, [&](Node root) { result = read(loader, root); });
        return std::move(result).value();
    } catch (const std::bad_alloc&) {
        throw file_error(ErrorCode::limit_exceeded, path.native(), "is too large for the memory available");
    }
}

} // namespace

Map load(Files& files, const Files::Path& path, std::span<const std::uint8_t> bytes, const Allowances& limits) {
    return read_root(files, path, bytes, limits, [](Loader& loader, Node root) {
        Map map = is_world(root) ? read_world(loader, root) : read_map(loader, root);
        static_cast<void>(root.blame([&] { return map.bounds(); }));
        map.sources = loader.sources;
        return map;
    });
}

} // namespace io::tiled

bool is_map_file(std::span<const std::uint8_t> bytes) {
    const char opening = io::tiled::opening_character({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return opening == '<' || opening == '{' || opening == '/';
}

Map load_map(const std::filesystem::path& path) {
    return decode_map(io::read_file(path, io::tiled::max_document_bytes), path);
}

Map decode_map(std::span<const std::uint8_t> bytes, const std::filesystem::path& path) {
    io::tiled::DiskFiles files;
    return io::tiled::load(files, path, bytes);
}

Tileset load_tileset(const std::filesystem::path& path) {
    using namespace io::tiled;
    DiskFiles files;
    return read_root(files, path, io::read_file(path, max_document_bytes), {}, [](Loader& loader, Node root) {
        expect_root(root, "tileset");
        return read_tileset(loader, root);
    });
}

} // namespace blitloom
