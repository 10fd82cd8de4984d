#include "tiled/loader.hpp"
#include "tiles/cell_store.hpp"
#include <blitloom/describe.hpp>

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

enum class Encoding : std::uint8_t { elements, csv, base64 };

std::size_t cells_in(Rect places) {
    return static_cast<std::size_t>(places.width) * static_cast<std::size_t>(places.height);
}

/// Puts the data of one tile layer into it.
class CellReader {
public:
    /// `format` is the node that names the encoding.
    CellReader(Loader& loader, const Map& map, Node layer, Node format)
        : loader_(loader), map_(map), name_("layer " + in_quotes(layer.text("name")) + ": "),
          encoding_(format.choice<Encoding>(
              "encoding", {{"", Encoding::elements}, {"csv", Encoding::csv}, {"base64", Encoding::base64}})),
          compression_(format.choice<Compression>("compression", {{"", Compression::none},
                                                                  {"zlib", Compression::deflate},
                                                                  {"gzip", Compression::deflate},
                                                                  {"zstd", Compression::zstd}})) {}

    /// Checks the size of a layer or a chunk, and counts the memory that it will take.
    void admit(Node node, Rect places) const {
        guard(node, [&] {
            if (places.empty()) {
                throw Error(ErrorCode::bad_file, "the size cannot be " + describe(places.size()) + " cells");
            }
            using detail::CellStore;
            const detail::Zone blocks = detail::squares_of(detail::Zone::of(places), CellStore::block_shift);
            loader_.budgets.cells.spend(map_.layout().infinite
                                            ? cells_in(blocks.rect()) * std::tuple_size_v<CellStore::Block>
                                            : cells_in(places));
        });
    }

    /// `holder` is the <data> or <chunk> element, or the JSON layer or chunk.
    void read(Node holder, Rect places, TileLayer& layer, bool replace) const {
        std::vector<Cell> cells = decode(holder, cells_in(places));
        guard(holder, [&] { replace ? layer.assign(places, std::move(cells)) : layer.paste(places, cells); });
    }

private:
    template <class Action>
    void guard(Node node, Action action) const {
        node.blame([&] {
            try {
                action();
            } catch (const Error& error) {
                throw Error(error.code(), name_ + error.what());
            }
        });
    }

    [[nodiscard]] std::vector<Cell> decode(Node holder, std::size_t count) const {
        const Node data = holder.is_xml() ? holder : holder.child("data");
        if (!data) {
            holder.fail(name_ + "the data is missing");
        }
        std::vector<Cell> cells;
        const bool is_array = data.kind() == Document::Kind::array;
        if (is_array) {

        } else if (encoding_ == Encoding::elements) {
            for (Node tile = data.first(); tile; tile = tile.next()) {
                if (tile.name() == "tile") {
                    cells.push_back(read_gid(tile));
                }
            }
        }
        guard(data, [&] {
            if (is_array || encoding_ == Encoding::csv) {
                cells = decode_csv(data.content(), count);
            } else if (encoding_ == Encoding::base64) {
                cells = loader_.cell_decoder.decode(data.content(), compression_, count);
            }
            check_cell_count(cells.size(), count);
        });
        return cells;
    }

    Loader& loader_;
    const Map& map_;
    std::string name_;
    Encoding encoding_;
    Compression compression_;
};

} // namespace

TileLayer& read_tile_layer(Loader& loader, Node node, const Map& map, GroupLayer& group) {
    const MapLayout& layout = map.layout();
    const Rect places{node.integer("x"), node.integer("y"), node.integer("width", layout.size.width),
                      node.integer("height", layout.size.height)};
    const Node data = node.is_xml() ? node.child("data") : node;
    const CellReader reader(loader, map, node, data);
    const std::vector<Node> chunks = data.list("chunk", "chunks");
    if (!layout.infinite) {
        reader.admit(node, places);
    }
    TileLayer& layer = group.add_tile_layer("", layout.infinite ? std::nullopt : std::optional(places.size()));
    for (const Node chunk : chunks) {
        const Rect part{saturate(std::int64_t{places.x} + chunk.integer("x")),
                        saturate(std::int64_t{places.y} + chunk.integer("y")), chunk.required_integer("width"),
                        chunk.required_integer("height")};
        reader.admit(chunk, part);
        reader.read(chunk, part, layer, false);
    }
    if (!chunks.empty()) {
        return layer;
    }
    if (!layout.infinite) {
        if (!data) {
            node.fail("layer " + in_quotes(node.text("name")) + ": the data is missing");
        }
        reader.read(data, places, layer, true);
    } else if (data && (data.is_xml() ? data.first() || !data.content().empty() : bool{data.child("data")})) {
        reader.admit(node, places);
        reader.read(data, places, layer, false);
    }
    return layer;
}

} // namespace blitloom::io::tiled
