#pragma once

// Drawing a table of tiles as one command.
//
// The call looks up the form of each visible cell and notes what kind it is. That table is all that painting needs, so
// a DrawList shows the grid as it was recorded, whatever happens to its cells and tiles afterwards.

#include <blitloom/grid.hpp>

#include "draw/context.hpp"

namespace blitloom::detail {

/// The first three fill their cell exactly, and are the Form::Kinds.
enum class TileKind : std::uint8_t { solid, masked, blended, irregular, empty };

/// Row `first + n` of the target shows a grid moved by `offsets[n]`. Other rows are not moved.
struct LineOffsets {
    std::span<const Point> offsets{};
    std::int64_t first = 0;

    [[nodiscard]] Point at(std::int32_t y) const {
        const auto line = static_cast<std::uint64_t>(y - first);
        return line < offsets.size() ? offsets[static_cast<std::size_t>(line)] : Point{};
    }
};

/// The cells of a grid that fall on a draw's area.
struct GridDraw final : Drawable {
    /// Row by row. The form of an empty cell is null.
    const Form* const* forms = nullptr;
    const TileKind* kinds = nullptr;
    Size size;
    Size cell_size;
    /// Of the first cell.
    Offset at;
    Effect effect;
    LineOffsets lines;

    void paint(const RenderTarget& target, const Area& part) const override { paint_shown(target, part, nullptr); }
    /// `hidden` is null, or what find_hidden_tiles() wrote for this part.
    void paint_shown(const RenderTarget& target, const Area& part, const std::uint64_t* hidden) const;

    /// The columns or rows from the first up to the second.
    using Range = std::pair<std::int32_t, std::int32_t>;
    /// Those that an area touches when the first cell lies at `corner`.
    [[nodiscard]] Range columns_in(const Area& area, std::int64_t corner) const {
        return {static_cast<std::int32_t>((area.x() - corner) / cell_size.width),
                static_cast<std::int32_t>((area.box().right - 1 - corner) / cell_size.width + 1)};
    }

    /// Calls `visit(row, its part of the area)` from the top down.
    template <class Visit>
    void each_row(const Area& area, std::int64_t corner, Visit visit) const {
        auto row = static_cast<std::int32_t>((area.y() - corner) / cell_size.height);
        for (std::int64_t y = corner + std::int64_t{row} * cell_size.height; y < area.box().bottom;
             y += cell_size.height) {
            visit(row++, clip({area.x(), y}, {area.box().right, y + cell_size.height}, area.box()));
        }
    }

    [[nodiscard]] std::ptrdiff_t first_of(std::int32_t row) const { return std::ptrdiff_t{row} * size.width; }
    [[nodiscard]] bool all_solid(std::int32_t row, Range columns) const;
};

/// Painter::draw(grid), for a caller that has checked the tiles against the target and the options, and so may have any
/// number of them.
BLITLOOM_API void draw_grid(Context& context, const Grid& grid, Offset at, const DrawOptions& options,
                            const LineOffsets& lines = {});

} // namespace blitloom::detail
