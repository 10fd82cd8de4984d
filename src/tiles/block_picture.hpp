#pragma once

// Composing the tiles of one block into one picture, with exactly the pixels that drawing them in turn would give.
//
// Blending rounds, so it is not associative: translucent pixels cannot be merged before it is known what lies under
// them. The picture therefore holds only the pixels that do not depend on that. The few others, such as those along the
// seams of soft-edged tiles, are kept as lists of the pixels to blend. A block with many has no picture.
// On a plain backdrop all of them are known, and every block is solid.

#include "draw/grid.hpp"
#include "tiles/tile_cache.hpp"

#include <span>

namespace blitloom::detail {

/// How the tiles of one layer are drawn.
struct LayerStyle {
    Effect effect;
    Variant variant = Variant::plain;

    friend bool operator==(const LayerStyle&, const LayerStyle&) = default;
};

/// One tile in a recipe.
struct Piece {
    /// Of its corner, from the block's.
    Point at;
    std::uint32_t slot = 0;
    Flip flip = Flip::none;
    /// The index of its LayerStyle.
    std::uint8_t style = 0;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// What pieces refer to. It is valid for one draw.
struct PieceArt {
    const TileCache& tiles;
    std::span<const LayerStyle> styles;
    Format format;
    /// The raw pixel that lies under all the pieces, if there is one.
    std::optional<std::uint32_t> backdrop;

    [[nodiscard]] const Sprite& sprite(const Piece& piece) const {
        return tiles.slots()[piece.slot].shown().sprite(styles[piece.style].variant);
    }
    /// For a sprite that is not empty.
    [[nodiscard]] const Form& form(const Piece& piece) const;
};

/// One translucent pixel of one tile.
struct LoosePixel {
    /// In the working format.
    std::uint32_t pixel;
    std::uint8_t x;
    std::uint8_t y;
    std::uint8_t style;
};

struct BlockPicture {
    /// Null for a clear block.
    const Form* form = nullptr;
    TileKind kind = TileKind::empty;
    /// Whether the pieces alone hide all that lies under them.
    bool opaque = false;
    /// These are drawn after the form, in this order.
    std::span<const LoosePixel> loose{};
};

/// A row of a block is a whole number of cache lines, and neither side is longer than 64 pixels.
[[nodiscard]] std::size_t block_bytes(Size block, Format format);

/// `pieces` run from the front to the back, and `memory` starts on a cache line. Nothing if it has no picture.
[[nodiscard]] std::optional<BlockPicture> compose_block(std::span<const Piece> pieces, const PieceArt& art, Size block,
                                                        std::byte* memory);

} // namespace blitloom::detail
