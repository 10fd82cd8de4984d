#pragma once

// The composed blocks of one run of layers.
//
// A block's recipe lists the tiles that show in it. Equal recipes are stored once and share one picture, which is what
// makes composing cheap and keeps the pictures in cache, since maps repeat themselves. A recipe with animated tiles has
// a picture for each set of frames that it has shown.

#include "tiles/block_picture.hpp"

#include <memory>
#include <span>
#include <vector>

namespace blitloom::detail {

class BlockStore {
public:
    static constexpr std::uint32_t none = ~0U;

    enum class State : std::uint8_t { unbuilt, built, inexact };

    struct Recipe {
        std::uint32_t first_piece = 0;
        std::uint32_t pieces = 0;
        std::uint32_t hash = 0;
        bool animated = false;
        /// These two are for the frames of `frame_version`. Unless it is built, the picture is clear.
        State state = State::unbuilt;
        BlockPicture picture{};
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

    /// Forgets everything, and makes room for a few times as many blocks as a view has `positions`.
    void reset(Size block, Format format, std::size_t positions);

    /// The number of the recipe with these pieces, from the front to the back. `none` when there is no room for it.
    [[nodiscard]] std::uint32_t intern(std::span<const Piece> wanted, const TileCache& tiles);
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
        std::optional<BlockPicture> picture{};
    };

    /// Packs the frames that its animated pieces show into one number. Nothing if they do not fit.
    [[nodiscard]] std::optional<std::uint64_t> frames_of(const Recipe& recipe, const TileCache& tiles) const;
    [[nodiscard]] std::byte* memory_of(std::uint32_t block) const { return pool_->first + block * block_bytes_; }
    void show(Recipe& recipe, std::uint32_t block) const;
    /// Empties the pool, or takes a new one if a DrawList holds it.
    void drop_blocks();
    void enter(std::uint32_t number);

    Size block_size_;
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
