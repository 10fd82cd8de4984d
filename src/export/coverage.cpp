#include "export/coverage.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>

namespace blitloom::io {
namespace {

/// Judges each tile of a map once.
class OpaqueTiles {
public:
    explicit OpaqueTiles(const Map& map) : map_(map), cell_(map.layout().cell_size) {}

    /// Whether the tile hides all of its cell, in any flip and in every frame.
    bool fills_cell(Cell cell) {
        constexpr std::uint32_t most_tiles = 1U << 20U;
        const std::uint32_t number = cell.tile();
        if (number < known_.size() && known_[number] != 0) {
            return true;
        }
        if (cell.empty() || number >= most_tiles || !judge(*map_.tileset_of(cell), cell)) {
            return false;
        }
        known_.resize(std::max<std::size_t>(known_.size(), number + 1));
        known_[number] = 1;
        return true;
    }

private:
    [[nodiscard]] bool judge(const MapTileset& owner, Cell cell) const {
        const Tileset& tileset = *owner.tileset;
        const auto frame_fills = [&](const AnimationFrame& frame) { return is_solid(tileset.sprite(frame.tile)); };
        return tileset.offset == Point{} && is_solid(tileset.sprite(cell.tile() - owner.first)) &&
               std::ranges::all_of(map_.tile(cell).animation, frame_fills);
    }

    [[nodiscard]] bool is_solid(const Sprite& sprite) const {
        if (sprite.size() != cell_) {
            return false;
        }
        Image drawn(cell_, Format::argb8888);
        Canvas(drawn).draw(sprite, {0, 0});
        for (std::int32_t y = 0; y < cell_.height; ++y) {
            const std::uint32_t* row = drawn.view().row<std::uint32_t>(y);
            if (!std::all_of(row, row + cell_.width, [](std::uint32_t pixel) { return pixel >> 24U == 255; })) {
                return false;
            }
        }
        return true;
    }

    const Map& map_;
    Size cell_;
    std::vector<std::uint8_t> known_;
};

bool is_drawn_plainly(const Layer& layer, bool parallax) {
    return layer.visible && layer.opacity >= 1 && layer.tint.a == 255 && layer.blend == Blend::normal &&
           layer.offset == Vec2{} && layer.line_offsets.empty() && (!parallax || layer.parallax == Vec2{1, 1});
}

bool has_opaque_tile_in_every_cell(const TileLayer& layer, Size cells, OpaqueTiles& tiles) {
    for (std::int32_t y = 0; y < cells.height; ++y) {
        for (std::int32_t x = 0; x < cells.width; ++x) {
            if (!tiles.fills_cell(layer.at({x, y}))) {
                return false;
            }
        }
    }
    return true;
}

/// Copies and raster operations can take alpha away again.
bool may_clear_pixels(const Layer* layer) {
    return layer->visible && (layer->blend == Blend::copy || layer->blend == Blend::bit_and ||
                              layer->blend == Blend::bit_xor || layer->blend == Blend::bit_not);
}

} // namespace

bool fills_bounds(const Map& map, const ExportOptions& options) {
    if (std::ranges::any_of(map.layers(), may_clear_pixels)) {
        return false;
    }
    if (options.background && options.background->a == 255) {
        return true;
    }
    // With square cells, a tile that is turned still fits. A region would not repay a look at every cell.
    const MapLayout& layout = map.layout();
    const std::int64_t side = layout.cell_size.width;
    const Rect grid{0, 0, saturate(side * layout.size.width), saturate(side * layout.size.height)};
    if (layout.orientation != Orientation::orthogonal || side != layout.cell_size.height || options.region ||
        options.bounds || map.bounds() != grid || !is_drawn_plainly(map.root(), options.parallax)) {
        return false;
    }
    OpaqueTiles tiles(map);
    for (std::size_t index = 0; index < map.root().size(); ++index) {
        const auto* layer = map.root()[index].as<TileLayer>();
        if (layer != nullptr && is_drawn_plainly(*layer, options.parallax) &&
            has_opaque_tile_in_every_cell(*layer, layout.size, tiles)) {
            return true;
        }
    }
    return false;
}

} // namespace blitloom::io
