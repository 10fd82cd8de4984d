#pragma once

#include <blitloom/geometry.hpp>

#include <array>
#include <cstdint>

namespace blitloom::detail {

/// Tiles of one size in 32-bit pixels, which are called texels here. A clear one is 0.
struct TexelGrid {
    /// The longest side in pixels, along an axis with more than one cell.
    static constexpr std::int64_t longest_side = 1 << 21;

    /// Row by row. An empty cell is null.
    const std::uint32_t* const* tiles = nullptr;
    /// In cells.
    Size size;
    Size cell_size;
    /// In texels. A vector may be read at any texel of a tile.
    std::int32_t stride = 0;
    bool has_empty_cells = true;
};

struct LinePlaces;

/// Samples a grid along a line. Positions are in fixed point, and wrap round at `period`.
struct LineSampling {
    static constexpr std::int32_t most_samples = 512;
    /// The period of an axis that does not wrap.
    static constexpr std::int64_t no_period = std::int64_t{1} << 31;

    const TexelGrid* grid;
    /// These two lie from 0 up to the period, and every sample lies inside the grid.
    Offset start;
    Offset step;
    /// In whole pixels.
    Offset period;
    std::int32_t count;
    /// A vector may be written past the last sample.
    std::uint32_t* out;
    /// Working memory. A level line reuses what an earlier one with the same columns of the same grid has left there.
    LinePlaces* places;
};

/// The cell of each sample, and its texel in that cell's tile. For a level line they count from the start of a row.
struct LinePlaces {
    alignas(64) std::array<std::uint32_t, LineSampling::most_samples> cells;
    std::array<std::uint32_t, LineSampling::most_samples> texels;
    /// The columns of the level line that they are for, if any.
    std::int64_t start = 0;
    std::int64_t step = 0;
    std::int32_t count = 0;
};

/// Returns false if all the samples fell in empty cells.
bool sample_line(const LineSampling& job);

} // namespace blitloom::detail
