#pragma once

// Tiled's files in, a Map out. Each read_*.cpp turns one kind of node into a part of the map, from XML or JSON alike.
// The Loader is what they share for one load: it follows references, reads each file once, and counts all against the
// limits.
//
// What cannot change the picture never stops a load. So a reader does not throw for a missing file or a bad value,
// unless it leaves no map to speak of. It calls Loader::attempt(), which turns the Error into a warning and hands it
// back, and the reader leaves it on the tile or the layer that it spoils. At the end, Map::faults() tells which of
// those are visible, and only they are an Error. Passing a limit always ends the load.

#include <blitloom/map.hpp>

#include "documents/file_finder.hpp"
#include "tiled/cell_data.hpp"
#include "tiled/limits.hpp"
#include "tiled/project.hpp"
#include "tiled/shared_art.hpp"
#include "tiled/values.hpp"

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace blitloom::io::tiled {

/// An object before it joins a map, as its own node and its template give it.
struct ObjectDraft {
    Object object{};
    /// If the tile comes from a template, its number counts from 1 within this tileset. If not, it is the file's own.
    std::shared_ptr<const Tileset> tileset{};
    /// Why it cannot be drawn as it should be.
    std::optional<Error> fault{};
    /// For a template: about what a copy takes.
    std::uint64_t bytes = 0;
};

/// The picture of a tileset, tile or image layer. With neither member, the owner names none.
struct LoadedArt {
    std::shared_ptr<SharedArt> art{};
    std::optional<Error> fault{};
};

class Loader {
public:
    using Path = std::filesystem::path;

    explicit Loader(const FileSource& from, const Budgets& limits = {});

    /// Parses a file's bytes and hands its root to `use`. `referrer` is the node that named the file, if one did.
    /// Throws if the file is already being read.
    void parse(const Path& path, std::span<const std::uint8_t> bytes, std::optional<Node> referrer,
               const std::function<void(Node)>& use);

    /// Records an error in the file that is being read as a warning, and returns it with the chain of references that
    /// leads there. One about a limit is thrown on.
    Error tolerate(const Error& error);
    /// Runs `action`, and tolerates what it throws.
    template <class Action>
    std::optional<Error> attempt(const Action& action) {
        try {
            action();
            return std::nullopt;
        } catch (const Error& error) {
            return tolerate(error);
        }
    }

    /// The file that a node refers to.
    [[nodiscard]] const Path& locate(Node node, std::string_view reference) { return find(node, reference).path; }

    /// These read each file once. What fails gives a tileset whose tiles are all missing, or a result with a fault.
    [[nodiscard]] std::shared_ptr<const Tileset> external_tileset(Node node, std::string_view reference);
    [[nodiscard]] std::shared_ptr<const Tileset> embedded_tileset(Node node);
    [[nodiscard]] const ObjectDraft& object_template(Node node, std::string_view reference);
    [[nodiscard]] LoadedArt image(Node owner, bool apply_key = true);

    /// The classes of the project that the first file belongs to. It is looked for when it is first needed.
    [[nodiscard]] const Project& project();

    const FileSource& source;
    FileFinder files;
    /// The caller's, or one for this load alone.
    std::shared_ptr<ArtCache> cache;
    Budgets budgets;
    CellDecoder cell_decoder;
    /// Every file that has been read, in that order.
    std::vector<Path> sources;
    std::vector<std::string> warnings;
    /// Those warnings that cost a tileset some of its tiles, by their text.
    std::map<std::string, Error> missing_tiles;

private:
    struct Located {
        Path path;
        std::string identity;
    };
    struct OpenFile {
        std::string identity;
        std::optional<Node> referrer;
    };

    const Located& find(Node node, std::string_view reference, std::span<const std::string_view> extensions = {});
    void add_source(const Path& path, const std::string& identity);
    void parse_file(Node referrer, const Located& file, const std::function<void(Node)>& use);

    // In load_art.cpp.
    LoadedArt image_file(Node node, std::string_view reference);
    LoadedArt decode(Node node, std::span<const std::uint8_t> bytes, const std::string& name);
    LoadedArt draw_map(Node node, const Path& path, std::span<const std::uint8_t> bytes);

    std::vector<OpenFile> being_read_;
    std::set<std::string> known_sources_;
    /// By the referring file, then by the reference.
    std::map<Path::string_type, std::map<std::string, Located, std::less<>>> located_;
    /// These three go by the file's identity.
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, ObjectDraft> templates_;
    std::map<std::string, LoadedArt> images_;
    /// By the map's folder and the tileset's text, since the maps of a world often embed the same one.
    std::unordered_map<std::string, std::shared_ptr<const Tileset>> embedded_;
    std::optional<Project> project_;
};

/// "map", "tileset", "template", "world", or what else the file says that it is.
[[nodiscard]] std::string_view kind_of_root(Node root);
/// Throws unless the root is of that kind.
void expect_root(Node root, std::string_view wanted);

/// One Error that names them all. There is at least one.
[[nodiscard]] Error combine(std::span<const Error> errors);

/// A map or a world, with its sources and warnings. It may have faults.
[[nodiscard]] Map load(Loader& loader, const Loader::Path& path, std::span<const std::uint8_t> bytes);

[[nodiscard]] Map read_map(Loader& loader, Node root);
[[nodiscard]] Map read_world(Loader& loader, Node root);
[[nodiscard]] TileLayer& read_tile_layer(Loader& loader, Node node, const Map& map, GroupLayer& group);

[[nodiscard]] Tileset read_tileset(Loader& loader, Node node);
/// A map's or a template's entry, which holds a tileset or refers to one.
[[nodiscard]] MapTileset read_tileset_entry(Loader& loader, Node node);
/// Stands for a tileset that could not be read.
[[nodiscard]] Tileset missing_tileset(std::string name, const Error& cause);
/// The tileset that Tiled has built in for the rules of AutoMapping, with pictures of our own.
[[nodiscard]] Tileset automapping_tileset();

[[nodiscard]] ObjectDraft read_template(Loader& loader, Node root);
[[nodiscard]] ObjectDraft read_object(Loader& loader, Node node);
/// Gives an object what it takes from its tile and from its class.
void inherit_from_tile_and_class(Loader& loader, Object& object, const Tile& tile);
/// Reads the words and the style of a <text> element or "text" member.
void read_text(Loader& loader, Node node, Object& object);

} // namespace blitloom::io::tiled
