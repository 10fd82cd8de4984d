#pragma once

// The composed blocks of one run of layers.
//
// A block's recipe lists the tiles that show in it. Equal recipes are stored once and share one picture, which is what
// makes composing cheap and keeps the pictures in cache, since maps repeat themselves. A recipe with animated tiles has
// a picture for each set of frames that it has shown.
//
// Blending rounds, so it is not associative. A picture is therefore made only if each of its pixels is either untouched
// or has an opaque pixel somewhere in its stack, so that it cannot depend on what lies under the run. Any other block
// is drawn tile by tile from its recipe, as is one whose picture has yet to be made.

#include "draw/grid.hpp"
#include "tiles/tile_cache.hpp"

#include <memory>
#include <span>
#include <vector>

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

    [[nodiscard]] const Sprite& sprite(const Piece& piece) const {
        return tiles.slots()[piece.slot].shown().sprite(styles[piece.style].variant);
    }
    /// For a sprite that is not empty.
    [[nodiscard]] const Form& form(const Piece& piece) const;
};

class BlockStore {
public:
    static constexpr std::uint32_t none = ~0U;

    enum class State : std::uint8_t { unbuilt, built, inexact };

    struct Recipe {
        std::uint32_t first_piece = 0;
        std::uint32_t pieces = 0;
        std::uint32_t hash = 0;
        bool animated = false;
        /// These three are for the frames of `frame_version`. The form of a clear block is null.
        State state = State::unbuilt;
        TileKind kind = TileKind::empty;
        const Form* form = nullptr;
        std::uint64_t frame_version = 0;
        /// The head of the list of its pictures.
        std::uint32_t first_block = none;
    };

    /// The memory of the pictures. A DrawList holds it, and none of it is reused until the list lets go.
    struct Pool : Resource {
        explicit Pool(std::size_t size);

        std::size_t bytes;
        std::unique_ptr<std::byte[]> memory;
        /// On a cache line.
        std::byte* first;
    };

    /// Forgets everything, and makes room for a few times as many blocks as a view has `positions`. A row of a block is
    /// a whole number of cache lines, and at most 64 pixels.
    void reset(Size block, Format format, std::size_t positions);

    /// The number of the recipe with these pieces, from the front to the back. `none` when there is no room for it.
    [[nodiscard]] std::uint32_t intern(std::span<const Piece> pieces, const TileCache& tiles);
    [[nodiscard]] std::span<const Piece> pieces(const Recipe& recipe) const {
        return std::span(pieces_).subspan(recipe.first_piece, recipe.pieces);
    }
    /// A recipe, in the state that it has for the frames that show now.
    [[nodiscard]] const Recipe& current(std::uint32_t number, const TileCache& tiles);

    [[nodiscard]] bool can_build() const { return free_ != none || blocks_.size() < block_capacity_; }
    /// For a current() recipe that is unbuilt.
    void build(std::uint32_t number, const PieceArt& art);

    /// Drops the recipes that are not in `used`, with their pictures, and renumbers those that are. Returns false if
    /// the other pictures had to go too.
    bool collect_garbage(std::span<std::uint32_t> used);

    [[nodiscard]] const std::shared_ptr<Pool>& pool() const { return pool_; }

private:
    struct Block {
        /// See frames_of().
        std::uint64_t frames = 0;
        /// In its recipe's list, or in that of the free blocks.
        std::uint32_t next = none;
        State state = State::unbuilt;
        TileKind kind = TileKind::empty;
    };

    /// Packs the frames that its animated pieces show into one number. Nothing if they do not fit.
    [[nodiscard]] std::optional<std::uint64_t> frames_of(const Recipe& recipe, const TileCache& tiles) const;
    [[nodiscard]] std::byte* memory_of(std::uint32_t block) const { return pool_->first + block * block_bytes_; }
    void show(Recipe& recipe, std::uint32_t block) const;
    void compose(const Recipe& recipe, const PieceArt& art, Block& block, std::byte* memory) const;
    /// Empties the pool, or takes a new one if a DrawList holds it.
    void drop_blocks();
    void enter(std::uint32_t number);

    Size block_size_;
    Format format_{};
    std::size_t block_bytes_ = 0;
    std::size_t block_capacity_ = 0;
    std::size_t recipe_capacity_ = 0;
    std::size_t piece_capacity_ = 0;

    std::vector<Piece> pieces_;
    std::vector<Recipe> recipes_;
    /// Recipes by their hash, with open addressing.
    std::vector<std::uint32_t> table_;
    std::vector<std::uint32_t> renumbered_;

    std::shared_ptr<Pool> pool_;
    std::vector<Block> blocks_;
    std::uint32_t free_ = none;
};

} // namespace blitloom::detail
