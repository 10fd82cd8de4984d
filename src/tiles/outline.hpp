#pragma once

// Shapes as lists of points, for draw_overlay().

#include "tiles/lattice.hpp"
#include "tiles/placed_tile.hpp"

#include <vector>

namespace blitloom::detail {

/// Gives the corners of an object's shape, in pixels of its layer. A point, and any shape without a size, has one. A
/// curve has enough to look round at that zoom. `lattice` is null for the collision shape of a tile, which is then in
/// the tile's pixels.
void trace_outline(const Object& object, const Lattice* lattice, double zoom, std::vector<Vec2>& points);

/// Around points, with a pixel to spare for the curves between them. It is empty if one of them is not finite.
[[nodiscard]] Box64 box_around(std::span<const Vec2> points);

/// How far a tile's collision shapes may reach past its picture, when that is drawn at a size.
[[nodiscard]] std::int64_t shape_overhang(const UsedTile& tile, Vec2 size);

} // namespace blitloom::detail
