#pragma once

#include <blitloom/image.hpp>

#include <cstdint>

namespace blitloom::bench {

/// The sheet has a row of variants for each kind of ground, and then as many rows of props with holes around them.
inline constexpr int ground_kinds = 6;
inline constexpr int sheet_columns = 16;

enum class Outline : std::uint8_t { square, diamond, hexagon };

/// Pixel art of about 70 colours. `shaded` moves each tile's colours by its own amount, so that no palette holds them.
[[nodiscard]] Image make_sheet(Size tile, Outline ground, bool shaded, unsigned seed);

} // namespace blitloom::bench
