#include <blitloom/map_file.hpp>

#include "tiled/loader.hpp"
#include <blitloom/files.hpp>

#include <new>

namespace blitloom {
namespace io::tiled {
namespace {

/// What `read` makes of a file's root.
template <class Read>
auto read_root(FileFinder& files, const FileFinder::Path& path, std::span<const std::uint8_t> bytes,
               const Budgets& limits, Read read) {
    try {
        Loader loader(files, limits);
        std::optional<decltype(read(loader, std::declval<Node>()))> result;
        loader.parse(path, bytes, [&](Node root) { result = read(loader, root); });
        return std::move(result).value();
    } catch (const std::bad_alloc&) {
        throw file_error(ErrorCode::limit_exceeded, path.string(), "is too large for the memory available");
    }
}

} // namespace

Map load(FileFinder& files, const FileFinder::Path& path, std::span<const std::uint8_t> bytes, const Budgets& limits) {
    return read_root(files, path, bytes, limits, [](Loader& loader, Node root) {
        Map map = is_world(root) ? read_world(loader, root) : read_map(loader, root);
        static_cast<void>(root.blame([&] { return map.bounds(); }));
        map.sources = loader.sources;
        return map;
    });
}

} // namespace io::tiled

bool is_map_file(std::span<const std::uint8_t> bytes) {
    const char opening = io::opening_character({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return opening == '<' || opening == '{' || opening == '/';
}

Map load_map(const std::filesystem::path& path, const FileSource& source) {
    io::FileFinder files(source);
    const io::File file = files.open(path, io::max_document_bytes);
    return io::tiled::load(files, file.path, file.bytes);
}

Map decode_map(std::span<const std::uint8_t> bytes, const std::filesystem::path& path, const FileSource& source) {
    io::FileFinder files(source);
    return io::tiled::load(files, files.start(path), bytes);
}

Tileset load_tileset(const std::filesystem::path& path, const FileSource& source) {
    using namespace io::tiled;
    io::FileFinder files(source);
    const io::File file = files.open(path, io::max_document_bytes);
    return read_root(files, file.path, file.bytes, {}, [](Loader& loader, io::Node root) {
        expect_root(root, "tileset");
        return read_tileset(loader, root);
    });
}

} // namespace blitloom
