#pragma once

#include "tiles/cell_store.hpp"
#include "tiles/map_state.hpp"

#include <atomic>
#include <optional>
#include <span>

namespace blitloom::detail {

/// A tile layer's cells, with what drawing has to know about the tiles that they have ever held: how far those reach
/// beyond their cells, and whether a Grid can draw them.
class CellLayer {
public:
    CellLayer(MapState& map, CellStore cells);
    /// A copy for another map. They share their cells until one is written.
    CellLayer(const CellLayer& other, MapState& map);

    [[nodiscard]] const CellStore& store() const { return *store_; }

    /// Call it before the cells go into these places. Throws for a tile that no tileset owns.
    void register_tiles(Rect places, std::span<const Cell> cells);
    /// See CellStore::write().
    void write(Rect places, const Cell* cells, std::size_t stride);

    [[nodiscard]] std::uint8_t find_traits(std::uint8_t wanted) const;
    [[nodiscard]] bool blank() const { return store_->blank() || tile_bounds().empty(); }
    /// Around every tile, from its anchor.
    [[nodiscard]] const Box64& tile_bounds() const { return summary_.tile_bounds; }
    /// Around the pixels of the tiles in some places. By default, all of them when nothing wraps.
    [[nodiscard]] Box64 bounds(const Box64& places) const;
    [[nodiscard]] Box64 bounds() const { return bounds(store_->area()); }

    /// How far collision shapes reach past tile_bounds(). Nothing if no tile has any.
    [[nodiscard]] const std::optional<std::int64_t>& shape_overhang() const { return summary_.shape_overhang; }

    /// The offset of the tiles that a Grid can draw, once there is one.
    [[nodiscard]] const std::optional<Point>& grid_offset() const { return summary_.grid_offset; }
    /// Whether a Grid draws the cell as it should be drawn, and whether that holds for all.
    [[nodiscard]] bool suits_grid(Cell cell, const UsedTile& tile) const;
    [[nodiscard]] bool all_suit_grid() const { return grid_offset() && !summary_.has_irregular; }
    /// Whether the cell is stretched or rotated, and whether any is.
    [[nodiscard]] bool is_resampled(Cell cell, const UsedTile& tile) const;
    [[nodiscard]] bool has_resampled() const { return summary_.has_resampled; }

    /// No other layer of any map has had this number.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }
    /// The number of writes so far. From this call on, the places of the last few are kept.
    [[nodiscard]] std::uint64_t watch_edits() const;
    /// The places of write number `edit`, counted from 0, or null if they are no longer known.
    [[nodiscard]] const Rect* edited_places(std::uint64_t edit) const;

    TraitFilter traits;

private:
    static constexpr std::size_t edits_kept = 64;

    struct Summary {
        Box64 tile_bounds;
        std::optional<std::int64_t> shape_overhang;
        std::optional<Point> grid_offset;
        bool has_irregular = false;
        bool has_resampled = false;
    };

    void register_new(Cell cell);

    MapState& map_;
    std::shared_ptr<CellStore> store_;
    Summary summary_;
    /// See MapState::registered_by. The tiles with this token have added these traits.
    std::uint32_t token_;
    std::uint8_t token_traits_ = 0;

    std::uint64_t serial_;
    std::uint64_t edits_ = 0;
    mutable std::atomic<bool> watched_ = false;
    /// A ring, by the number of the edit.
    std::vector<Rect> edited_;
};

/// An origin from which a layer looks the same, and whose sums with the layer's own positions cannot overflow.
[[nodiscard]] Offset near_origin(const TileLayer& layer, Offset origin);

} // namespace blitloom::detail
