#pragma once

#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

#include <cstdint>
#include <span>

namespace blitloom {

/// One place in a grid: a tile number and a flip, in 32 bits. Tiles count from 1, and 0 is an empty cell.
class Cell {
public:
    static constexpr std::uint32_t max_tile = (1U << 28U) - 1;

    constexpr Cell() = default;
    constexpr Cell(std::uint32_t tile, Flip flip = Flip::none)
        : bits_((tile & max_tile) | std::uint32_t{static_cast<std::uint8_t>(flip)} << flip_shift) {}

    /// The bits are laid out as Tiled's: the flip in 31 to 29, one that only hexagonal maps use, and the tile.
    [[nodiscard]] static constexpr Cell from_bits(std::uint32_t bits) {
        Cell cell;
        cell.bits_ = bits;
        return cell;
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr std::uint32_t tile() const { return bits_ & max_tile; }
    [[nodiscard]] constexpr Flip flip() const { return static_cast<Flip>(bits_ >> flip_shift); }
    [[nodiscard]] constexpr bool empty() const { return tile() == 0; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr unsigned flip_shift = 29;

    std::uint32_t bits_ = 0;
};

/// A table of sprites that do not overlap, drawn as one. It is the fast path under tile layers, and suits a game that
/// keeps its own cells. It borrows the cells and tiles for the length of the call.
struct Grid {
    /// Row by row, `size.width * size.height` of them.
    std::span<const Cell> cells{};
    /// In cells.
    Size size{};
    /// In pixels.
    Size cell_size{};
    /// Tile n is `tiles[n - 1]`; a number past the end draws nothing. A tile lies in the top-left corner of its cell,
    /// and is cut to it.
    std::span<const Sprite> tiles{};
    /// Whether the grid repeats without end along each axis.
    bool wrap_x = false;
    bool wrap_y = false;
};

} // namespace blitloom
