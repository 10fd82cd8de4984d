#include <blitloom/describe.hpp>

#include "tiled/loader.hpp"
#include "tiles/cell_store.hpp"

#include <algorithm>

namespace blitloom::io::tiled {
namespace {

enum class Encoding : std::uint8_t { elements, csv, base64 };

bool is_blank_text(std::string_view text) {
    return std::ranges::all_of(text, is_blank);
}

/// Puts the data of one tile layer into it.
class CellReader {
public:
    /// `format` is the node that names the encoding.
    CellReader(Loader& loader, const Map& map, Node layer, Node format)
        : loader_(loader), map_(map), name_("layer " + in_quotes(layer.text("name")) + ": "),
          encoding_(format.choice<Encoding>(
              "encoding", {{"", Encoding::elements}, {"csv", Encoding::csv}, {"base64", Encoding::base64}})),
          compression_(encoding_ != Encoding::base64
                           ? Compression::none
                           : format.choice<Compression>("compression", {{"", Compression::none},
                                                                        {"zlib", Compression::deflate},
                                                                        {"gzip", Compression::deflate},
                                                                        {"zstd", Compression::zstd}})) {}

    /// `holder` is the <data> or <chunk> element, or the JSON layer or chunk. With `replace`, it is the whole layer.
    void read(Node holder, Rect places, TileLayer& layer, bool replace) const {
        const Node data = holder.is_xml() ? holder : holder.child("data");
        if (!data || (!data.first() && is_blank_text(data.content()))) {
            return;
        }
        admit(holder, places);
        const auto count = static_cast<std::size_t>(area_of(places.size()));
        const auto store = [&](std::vector<Cell> cells) {
            guard(holder, [&] { replace ? layer.assign(places, std::move(cells)) : layer.paste(places, cells); });
        };
        std::vector<Cell> cells = decode(data, count);
        if (std::optional<Error> fault = loader_.attempt([&] { store(std::move(cells)); })) {
            // A hidden layer is of use to a game even so, without the tiles that no tileset owns.
            cells = decode(data, count);
            std::ranges::replace_if(
                cells, [&](Cell cell) { return map_.tileset_of(cell) == nullptr; }, Cell());
            layer.fault = layer.fault ? layer.fault : fault;
            store(std::move(cells));
        }
    }

    /// Checks the size of a layer or a chunk, and counts the memory that it will take.
    void admit(Node node, Rect places) const {
        guard(node, [&] {
            if (places.width < 0 || places.height < 0) {
                throw Error(ErrorCode::bad_file, "the size cannot be " + describe(places.size()) + " cells");
            }
            using detail::CellStore;
            const detail::Box64 blocks = detail::squares_of(detail::Box64::of(places), CellStore::block_shift);
            loader_.budgets.cells.spend(map_.layout().infinite
                                            ? area_of(blocks.rect().size()) * std::tuple_size_v<CellStore::Block>
                                            : area_of(places.size()));
        });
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

    [[nodiscard]] std::vector<Cell> decode(Node data, std::size_t count) const {
        const bool is_array = data.kind() == Document::Kind::array;
        std::vector<Cell> cells =
            data.first() && (is_array || encoding_ == Encoding::elements) ? read_items(data) : std::vector<Cell>();
        guard(data, [&] {
            if (!cells.empty()) {
                // Tiled lets <tile> elements stop early.
                cells.resize(is_array ? cells.size() : std::max(cells.size(), count));
            } else if (is_array || encoding_ == Encoding::csv) {
                cells = decode_csv(data.content(), count, is_array);
            } else if (encoding_ == Encoding::base64) {
                cells = loader_.cell_decoder.decode(data.content(), compression_, count);
            }
            check_cell_count(cells.size(), count);
        });
        return cells;
    }

    /// <tile> elements, or the items of a JSON array that holds more than plain numbers.
    [[nodiscard]] std::vector<Cell> read_items(Node data) const {
        std::vector<Cell> cells;
        for (Node item = data.first(); item; item = item.next()) {
            if (item.is_xml()) {
                cells.insert(cells.end(), item.name() == "tile" ? 1 : 0, read_gid(item));
            } else if (const std::optional<Cell> cell = parse_cell(item.content(), true)) {
                cells.push_back(*cell);
            } else {
                item.fail(name_ + "the data has " + in_quotes(item.content()) + ", which is not a tile number");
            }
        }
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
    Rect places{0, 0, layout.size.width, layout.size.height};
    const std::optional<Error> bad_size = loader.attempt([&] {
        places = {node.integer("x"), node.integer("y"), node.integer("width", places.width),
                  node.integer("height", places.height)};
    });
    const Size size{std::max(places.width, 0), std::max(places.height, 0)};
    TileLayer& layer =
        *node.blame([&] { return &group.add_tile_layer("", layout.infinite ? std::nullopt : std::optional(size)); });
    const auto moved = [&](Point by, Size extent) {
        return Rect{saturate(std::int64_t{places.x} + by.x), saturate(std::int64_t{places.y} + by.y), extent.width,
                    extent.height};
    };
    const Node data = node.is_xml() ? node.child("data") : node;
    const auto read_cells = [&] {
        const CellReader reader(loader, map, node, data);
        const std::vector<Node> chunks = data.list("chunk", "chunks");
        if (!layout.infinite && !chunks.empty()) {
            reader.admit(node, places);
        }
        for (const Node chunk : chunks) {
            const Size extent{chunk.required_integer("width"), chunk.required_integer("height")};
            reader.read(chunk, moved({chunk.integer("x"), chunk.integer("y")}, extent), layer, false);
        }
        if (chunks.empty()) {
            const Point start{node.integer("startx"), node.integer("starty")};
            reader.read(data, moved(start, places.size()), layer, !layout.infinite);
        }
    };
    if (bad_size) {
        layer.fault = bad_size;
    } else if (std::optional<Error> fault = data ? loader.attempt(read_cells) : std::nullopt) {
        layer.fault = std::move(fault);
    }
    return layer;
}

} // namespace blitloom::io::tiled
