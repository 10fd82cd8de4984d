#pragma once

#include <blitloom/draw_options.hpp>

#include "tiles/plane.hpp"
#include "tiles/tile_cache.hpp"

namespace blitloom::detail {

/// The bits of a cell that rotate its tile: on a hexagonal map by 60 and 120 degrees, and on any other by transposing.
[[nodiscard]] constexpr std::uint32_t rotation_bits(bool hexagonal) {
    return hexagonal ? 0x30000000U : 0x20000000U;
}

/// A tile that is to fill a box, before its tileset's offset and its flip are applied.
struct Placement {
    Cell cell{};
    /// Null for a picture that is no tile.
    const Tileset* tileset = nullptr;
    bool hexagonal = false;
    /// The box, from `about`. A negative side mirrors the tile.
    Vec2 corner{};
    Vec2 size{};
    /// The whole is rotated clockwise about this point, in degrees.
    Vec2 about{};
    double angle = 0;
};

/// One frame of a placed tile, as a draw. Each edge is rounded by itself, so that tiles which touch leave no seam.
class PlacedTile {
public:
    PlacedTile(const Placement& placement, Size frame);

    /// Around all that it draws.
    [[nodiscard]] const Box64& bounds() const { return bounds_; }

    [[nodiscard]] Flip flip() const { return flip_; }
    /// Whether it shows a frame of this size, neither stretched nor rotated, within bounds().
    [[nodiscard]] bool keeps(Size frame) const { return angle_ == 0 && box_.rect().size() == flipped(frame, flip_); }

    /// The draw that shows a frame is one at this corner, with these additions to the options.
    [[nodiscard]] Offset corner() const { return {box_.left, box_.top}; }
    [[nodiscard]] DrawOptions options(Size frame, DrawOptions colors) const;
    /// Where a point of a frame is drawn.
    [[nodiscard]] Vec2 place_point(Vec2 point, Size frame) const;
    /// The pixel of the flipped frame that shows at a pixel. It lies outside the frame if none does.
    [[nodiscard]] Offset source_pixel(Offset at, Size flipped_frame) const;

private:
    void rotate(Vec2 centre, Vec2 size, double angle);

    /// Before it is rotated.
    Box64 box_;
    Box64 bounds_;
    Flip flip_ = Flip::none;
    double angle_ = 0;
    Vec2 pivot_;
};

/// A tile in a cell, from the cell's anchor.
[[nodiscard]] Placement placement_in_cell(Cell cell, const UsedTile& tile, bool hexagonal);

/// The same for a tile that is neither stretched nor rotated: its top-left corner.
[[nodiscard]] inline Offset corner_in_cell(Cell cell, const UsedTile& tile) {
    const Point offset = tile.tileset->offset;
    return {offset.x, std::int64_t{offset.y} - flipped(tile.size_in_cell, cell.flip()).height};
}

/// Around all that a placed tile draws in any of its frames.
[[nodiscard]] Box64 bounds_of(const Placement& placement, const UsedTile& tile);

} // namespace blitloom::detail
