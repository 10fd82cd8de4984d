#pragma once

// Occlusion for grids. It works on whole rows of tiles, where one line of bits stands for all their pixel rows. A line
// has the words that hold an area's columns, counted from column 0 of the target.

#include "draw/grid.hpp"

namespace blitloom::detail {

[[nodiscard]] inline std::int32_t first_word(const Area& area) {
    return area.x() >> 6;
}

[[nodiscard]] inline std::int32_t line_words(const Area& area) {
    return ((area.box().right - 1) >> 6) - first_word(area) + 1;
}

/// The most words that find_hidden_tiles() writes for an area of this size.
[[nodiscard]] std::size_t hidden_words(const GridDraw& grid, Size area);

/// Writes a line for each row of tiles, of the columns that are covered all the way down that row. Returns its end.
/// The plane starts at column 0.
std::uint64_t* find_hidden_tiles(const GridDraw& grid, const Area& area, const ConstBitPlane& covered,
                                 std::uint64_t* out);

/// Whether solid tiles fill the area.
[[nodiscard]] bool all_solid(const GridDraw& grid, const Area& area);

/// Marks the cells of solid tiles. `line` is scratch for one line of the area.
void cover_solid_tiles(const GridDraw& grid, const Area& area, const BitPlane& covered, std::uint64_t* line);

} // namespace blitloom::detail
