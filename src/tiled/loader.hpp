#pragma once

#include <blitloom/map.hpp>

#include "documents/file_finder.hpp"
#include "documents/node.hpp"
#include "tiled/cell_data.hpp"
#include "tiled/limits.hpp"
#include "tiled/values.hpp"

#include <functional>
#include <map>
#include <set>
#include <tuple>

namespace blitloom::io::tiled {

/// An object as a template file gives it. Its tile is counted within `tileset`, from 1.
struct Template {
    Object object;
    std::shared_ptr<const Tileset> tileset;
    /// About what a copy of the object takes.
    std::uint64_t bytes = 0;
};

/// What the files of one load share: each tileset, template and image is read once, and all count against the limits.
class Loader {
public:
    using Path = FileFinder::Path;

    Loader(FileFinder& visible, const Budgets& limits) : files(visible), budgets(limits) {}

    /// Parses a file's bytes and hands its root to `use`. Throws if the file is already being read.
    void parse(const Path& path, std::span<const std::uint8_t> bytes, const std::function<void(Node)>& use);

    /// The file that a node refers to.
    [[nodiscard]] const Path& locate(Node node, std::string_view reference);
    /// These follow a reference, and add the node's place to any Error.
    [[nodiscard]] std::shared_ptr<const Tileset> tileset(Node node, std::string_view reference);
    [[nodiscard]] const Template& object_template(Node node, std::string_view reference);

    /// The picture of a tileset, tile or image layer, from a file or embedded; null if it has none.
    [[nodiscard]] std::shared_ptr<const Image> image(Node owner, bool apply_key = true);
    [[nodiscard]] Sprite sprite(Node owner, const std::shared_ptr<const Image>& image, Rect part);

    FileFinder& files;
    Budgets budgets;
    CellDecoder cell_decoder;
    /// Every file that has been read, in that order.
    std::vector<Path> sources;

private:
    struct Located {
        Path path;
        std::string identity;
    };

    const Located& find(Node node, std::string_view reference);
    void add_source(const Path& path, const std::string& identity);
    std::shared_ptr<const Image> image_file(Node node, std::string_view reference);
    std::shared_ptr<const Image> share(Image image);

    std::vector<std::string> being_read_;
    std::set<std::string> known_sources_;
    /// By the referring file, then by the reference.
    std::map<std::string, std::map<std::string, Located, std::less<>>> located_;
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, Template> templates_;
    std::map<std::string, std::shared_ptr<const Image>> images_;
    std::map<std::pair<std::shared_ptr<const Image>, std::uint32_t>, std::shared_ptr<const Image>> keyed_;
    std::map<std::tuple<std::shared_ptr<const Image>, int, int, int, int>, Sprite> sprites_;
};

/// Throws unless the root is that of a "map", "tileset" or "template", as asked.
void expect_root(Node root, std::string_view wanted);
[[nodiscard]] bool is_world(Node root);

/// A map or a world, with its sources.
[[nodiscard]] Map load(FileFinder& files, const FileFinder::Path& path, std::span<const std::uint8_t> bytes,
                       const Budgets& limits = {});

[[nodiscard]] Map read_map(Loader& loader, Node root);
[[nodiscard]] Map read_world(Loader& loader, Node root);
[[nodiscard]] TileLayer& read_tile_layer(Loader& loader, Node node, const Map& map, GroupLayer& group);
[[nodiscard]] Tileset read_tileset(Loader& loader, Node node);
/// A map's or a template's entry, which holds a tileset or refers to one.
[[nodiscard]] MapTileset read_tileset_entry(Loader& loader, Node node);
[[nodiscard]] Template read_template(Loader& loader, Node root);
/// If the tile comes from a template, the result has that template's tileset; if not, the number is the file's own.
[[nodiscard]] Template read_object(Loader& loader, Node node);
[[nodiscard]] Properties read_properties(Node owner);

} // namespace blitloom::io::tiled
