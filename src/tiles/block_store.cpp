#include "tiles/block_store.hpp"

#include "tiles/map_state.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace blitloom::detail {
namespace {

std::uint32_t hash_of(std::span<const Piece> pieces) {
    std::uint64_t hash = 0;
    for (const Piece& piece : pieces) {
        const std::uint32_t tile =
            piece.slot << 11U ^ std::uint32_t{piece.style} << 3U ^ static_cast<unsigned>(piece.flip);
        const std::uint32_t place =
            static_cast<std::uint32_t>(piece.at.x) << 16U ^ static_cast<std::uint32_t>(piece.at.y);
        hash = (std::rotl(hash, 29) ^ (std::uint64_t{place} << 32U | tile)) * 0x9e3779b97f4a7c15U;
    }
    return static_cast<std::uint32_t>(hash >> 32U);
}

} // namespace

/// The memory is not cleared, so the system backs only as much of it as is used.
BlockStore::Pool::Pool(std::size_t size)
    : bytes(size), memory(new std::byte[size + cache_line]),
      first(memory.get() + (-reinterpret_cast<std::uintptr_t>(memory.get()) & (cache_line - 1))) {}

void BlockStore::reset(Size block, Format format, std::size_t positions) {
    constexpr std::size_t usual_pieces = 8;
    block_size_ = block;
    block_bytes_ = block_bytes(block, format);
    block_capacity_ = 2 * positions + 64;
    recipe_capacity_ = 3 * positions + 64;
    piece_capacity_ = usual_pieces * recipe_capacity_;
    pieces_.clear();
    pieces_.reserve(piece_capacity_);
    recipes_.clear();
    recipes_.reserve(recipe_capacity_);
    renumbered_.reserve(recipe_capacity_);
    table_.assign(std::bit_ceil(recipe_capacity_ + recipe_capacity_ / 3), none);
    blocks_.reserve(block_capacity_);
    drop_blocks();
}

void BlockStore::drop_blocks() {
    if (!is_sole_owner(pool_) || pool_->bytes != block_capacity_ * block_bytes_) {
        pool_ = std::make_shared<Pool>(block_capacity_ * block_bytes_);
    }
    blocks_.clear();
    free_ = none;
    for (Recipe& recipe : recipes_) {
        recipe = {recipe.first_piece, recipe.pieces, recipe.hash, recipe.animated};
    }
}

std::uint32_t BlockStore::intern(std::span<const Piece> wanted, const TileCache& tiles) {
    const std::uint32_t hash = hash_of(wanted);
    const std::size_t mask = table_.size() - 1;
    std::size_t place = hash & mask;
    for (; table_[place] != none; place = (place + 1) & mask) {
        if (const Recipe& known = recipes_[table_[place]];
            known.hash == hash && std::ranges::equal(pieces(known), wanted)) {
            return table_[place];
        }
    }
    if (recipes_.size() == recipe_capacity_ || pieces_.size() + wanted.size() > piece_capacity_) {
        return none;
    }
    const bool animated = std::ranges::any_of(
        wanted, [&](const Piece& piece) { return tiles.slots()[piece.slot].tile->frames.size() > 1; });
    recipes_.push_back(
        {static_cast<std::uint32_t>(pieces_.size()), static_cast<std::uint32_t>(wanted.size()), hash, animated});
    pieces_.insert(pieces_.end(), wanted.begin(), wanted.end());
    return table_[place] = static_cast<std::uint32_t>(recipes_.size() - 1);
}

std::optional<std::uint64_t> BlockStore::frames_of(const Recipe& recipe, const TileCache& tiles) const {
    std::uint64_t frames = 0;
    int bits = 0;
    for (const Piece& piece : recipe.animated ? pieces(recipe) : std::span<const Piece>()) {
        const TileCache::Slot& slot = tiles.slots()[piece.slot];
        const auto width = static_cast<int>(std::bit_width(slot.tile->frames.size() - 1));
        frames = frames << width | slot.frame;
        bits += width;
    }
    return bits <= 64 ? std::optional(frames) : std::nullopt;
}

void BlockStore::show(Recipe& recipe, std::uint32_t block) const {
    recipe.state = blocks_[block].picture ? State::built : State::inexact;
    recipe.picture = blocks_[block].picture.value_or(BlockPicture{});
}

const BlockStore::Recipe& BlockStore::current(std::uint32_t number, const TileCache& tiles) {
    Recipe& recipe = recipes_[number];
    // A new recipe has version 0, which no frames have.
    if (!recipe.animated ||
        std::exchange(recipe.frame_version, tiles.frame_version() + 1) == tiles.frame_version() + 1) {
        return recipe;
    }
    const std::optional<std::uint64_t> frames = frames_of(recipe, tiles);
    recipe.state = frames ? State::unbuilt : State::inexact;
    recipe.picture = {};
    for (std::uint32_t block = recipe.first_block; block != none; block = blocks_[block].next) {
        if (blocks_[block].frames == frames) {
            show(recipe, block);
            break;
        }
    }
    return recipe;
}

void BlockStore::build(std::uint32_t number, const PieceArt& art) {
    if (free_ == none) {
        free_ = static_cast<std::uint32_t>(blocks_.size());
        blocks_.emplace_back();
    }
    const std::uint32_t index = std::exchange(free_, blocks_[free_].next);
    Recipe& recipe = recipes_[number];
    blocks_[index] = {frames_of(recipe, art.tiles).value_or(0), recipe.first_block};
    blocks_[index].picture = compose_block(pieces(recipe), art, block_size_, memory_of(index));
    recipe.first_block = index;
    show(recipe, index);
}

void BlockStore::enter(std::uint32_t number) {
    std::size_t place = recipes_[number].hash & (table_.size() - 1);
    while (table_[place] != none) {
        place = (place + 1) & (table_.size() - 1);
    }
    table_[place] = number;
}

bool BlockStore::collect_garbage(std::span<std::uint32_t> used) {
    renumbered_.assign(recipes_.size(), none);
    for (const std::uint32_t number : used) {
        if (number != none) {
            renumbered_[number] = 0;
        }
    }
    std::ranges::fill(table_, none);
    std::uint32_t kept = 0;
    std::uint32_t kept_pieces = 0;
    for (std::size_t number = 0; number < recipes_.size(); ++number) {
        Recipe recipe = recipes_[number];
        if (renumbered_[number] == none) {
            for (std::uint32_t block = recipe.first_block; block != none;) {
                block = std::exchange(blocks_[block].next, std::exchange(free_, block));
            }
            continue;
        }
        std::memmove(pieces_.data() + kept_pieces, pieces_.data() + recipe.first_piece, recipe.pieces * sizeof(Piece));
        recipe.first_piece = std::exchange(kept_pieces, kept_pieces + recipe.pieces);
        recipes_[kept] = recipe;
        enter(kept);
        renumbered_[number] = kept++;
    }
    recipes_.resize(kept);
    pieces_.resize(kept_pieces);
    for (std::uint32_t& number : used) {
        number = number != none ? renumbered_[number] : none;
    }
    if (is_sole_owner(pool_)) {
        return true;
    }
    drop_blocks();
    return false;
}

} // namespace blitloom::detail
