#pragma once

// Occlusion for grids. It works on whole rows of tiles, where one line of bits stands for all their pixel rows.

#include "draw/paint.hpp"

namespace blitloom::detail {

/// The most words that find_hidden_tiles() writes for an area of this size.
[[nodiscard]] std::size_t hidden_words(const Tiles& tiles, Size area);

/// Writes a line for each row of tiles, of the columns that are covered all the way down that row. Returns its end.
/// The plane starts at column 0.
std::uint64_t* find_hidden_tiles(const Tiles& tiles, const Area& area, const ConstBitPlane& covered,
                                 std::uint64_t* out);

/// Whether solid tiles fill the area.
[[nodiscard]] bool all_solid(const Tiles& tiles, Format target, const Area& area);

/// Marks the cells of solid tiles. `line` is scratch for one line of the area.
void cover_solid_tiles(const Tiles& tiles, Format target, const Area& area, const BitPlane& covered,
                       std::uint64_t* line);

} // namespace blitloom::detail
