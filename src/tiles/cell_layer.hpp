#pragma once

#include "tiles/cell_store.hpp"
#include "tiles/pass.hpp"

#include <optional>
#include <span>

namespace blitloom::detail {

/// A tile layer's cells, with what drawing has to know about the tiles that they have ever held: how far those reach
/// beyond their cells, and whether a Grid can draw them.
class CellLayer {
public:
    CellLayer(MapState& map, CellStore cells) : store(std::move(cells)), map_(map), token_(++map.tile_layers_made) {}

    /// Call it before the cells go into these places of the store. Throws for a tile that no tileset owns.
    void take_note(Rect places, std::span<const Cell> cells);

    void draw(const Pass& pass, bool wrap_x, bool wrap_y) const;
    /// Around the pixels of all tiles, when nothing wraps.
    [[nodiscard]] Zone bounds() const;

    CellStore store;

private:
    class Drawing;

    void take_note_of_new(Cell cell);
    /// Whether a Grid draws the cell as it should be drawn.
    [[nodiscard]] bool suits_grid(Cell cell, const Slot& slot) const;

    MapState& map_;
    std::uint32_t token_;
    /// Around every tile, from its anchor.
    Zone reach_;
    /// The offset of the tiles that go through a Grid, once there is one.
    std::optional<Point> grid_offset_;
    bool has_odd_tiles_ = false;
};

} // namespace blitloom::detail
