#include <blitloom/map_file.hpp>

#include "tiled/loader.hpp"

#include <algorithm>
#include <new>

namespace blitloom {
namespace io::tiled {
namespace {

/// What `read` makes of a file's root.
template <class Result, class Read>
Result read_root(Loader& loader, const Loader::Path& path, std::span<const std::uint8_t> bytes, Read read) {
    try {
        std::optional<Result> result;
        loader.parse(path, bytes, std::nullopt, [&](Node root) { result = read(root); });
        return std::move(result).value();
    } catch (const std::bad_alloc&) {
        throw file_error(ErrorCode::limit_exceeded, to_utf8(path), "is too large for the memory available");
    }
}

/// Other programs' JSON has "layers" and "maps" too.
bool is_map_or_world(Node root) {
    const std::string_view kind = kind_of_root(root);
    if (kind == "world") {
        return root.child("maps").first().child("fileName") || root.child("patterns").first().child("regexp");
    }
    return kind == "map" && (root.is_xml() ? root.has("tilewidth") : bool{root.child("tilewidth")});
}

} // namespace

Map load(Loader& loader, const Loader::Path& path, std::span<const std::uint8_t> bytes) {
    return read_root<Map>(loader, path, bytes, [&](Node root) {
        Map map = kind_of_root(root) == "world" ? read_world(loader, root) : read_map(loader, root);
        static_cast<void>(root.blame([&] { return map.bounds(); }));
        map.sources = std::move(loader.sources);
        map.warnings = std::move(loader.warnings);
        return map;
    });
}

} // namespace io::tiled

bool is_map_file(std::span<const std::uint8_t> bytes) {
    const char opening = io::opening_character(io::as_text(bytes));
    return opening == '<' || opening == '{' || opening == '/' || io::as_text(bytes).starts_with("(function");
}

bool holds_map(const std::filesystem::path& path) {
    if (io::has_extension(path, {".tmx", ".tmj", ".world"})) {
        return true;
    }
    if (!io::has_extension(path, {".json", ".xml"})) {
        return false;
    }
    std::vector<std::uint8_t> bytes;
    try {
        bytes = io::read_file(path, io::max_document_bytes);
        return io::tiled::is_map_or_world(io::Node(*io::parse_document(path, bytes)));
    } catch (const Error&) {
        const auto has = [&](std::string_view mark) { return io::as_text(bytes).find(mark) != std::string_view::npos; };
        return has("<map ") || has("\"tilelayer\"") || has("\"compressionlevel\"") || has("\"nextobjectid\"");
    }
}

void require_drawable(const Map& map) {
    if (const std::vector<Error> faults = map.faults(); !faults.empty()) {
        throw io::tiled::combine(faults);
    }
}

Map load_map(const std::filesystem::path& path, const FileSource& source, MissingArt missing) {
    return decode_map(io::FileFinder(source).open(path, io::max_document_bytes).bytes, path, source, missing);
}

Map decode_map(std::span<const std::uint8_t> bytes, const std::filesystem::path& path, const FileSource& source,
               MissingArt missing) {
    io::tiled::Loader loader(source);
    Map map = io::tiled::load(loader, loader.files.start(path), bytes);
    if (missing == MissingArt::refuse) {
        require_drawable(map);
    }
    return map;
}

Tileset load_tileset(const std::filesystem::path& path, const FileSource& source, std::vector<std::string>* warnings) {
    using namespace io::tiled;
    Loader loader(source);
    const io::File file = loader.files.open(path, io::max_document_bytes);
    auto tileset = read_root<Tileset>(loader, file.path, file.bytes, [&](io::Node root) {
        expect_root(root, "tileset");
        return read_tileset(loader, root);
    });
    if (warnings != nullptr) {
        *warnings = std::move(loader.warnings);
    } else if (!loader.missing_tiles.empty()) {
        std::vector<Error> faults;
        for (const auto& [text, fault] : loader.missing_tiles) {
            faults.push_back(fault);
        }
        throw combine(faults);
    }
    return tileset;
}

} // namespace blitloom
