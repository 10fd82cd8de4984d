#pragma once

#include <blitloom/grid.hpp>

#include "tiles/zone.hpp"

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// The cells of a tile layer: one table for a fixed area, or else only the blocks that have held a tile.
class CellStore {
public:
    static constexpr int block_shift = 4;
    static constexpr std::int32_t block_side = 1 << block_shift;
    using Block = std::array<Cell, std::size_t{block_side} * block_side>;
    using Blocks = std::unordered_map<Offset, Block, OffsetHash>;

    /// Without bounds.
    CellStore() = default;
    /// No cells at all stand for empty ones.
    CellStore(Rect area, std::vector<Cell> cells);

    [[nodiscard]] bool infinite() const { return infinite_; }
    [[nodiscard]] const Zone& area() const { return area_; }
    [[nodiscard]] bool blank() const { return table_.empty() && blocks_.empty(); }
    [[nodiscard]] std::span<const Cell> table() const { return table_; }
    [[nodiscard]] const Blocks& blocks() const { return blocks_; }
    /// Null where there is none.
    [[nodiscard]] const Block* block(Offset square) const {
        const auto found = blocks_.find(square);
        return found != blocks_.end() ? &found->second : nullptr;
    }

    /// Throws unless the places may be written.
    void check(Rect places) const;
    /// Writes checked places, from rows that lie `stride` cells apart.
    void write(Rect places, const Cell* cells, std::size_t stride);

    /// Reads cells, fastest when each lies near the last.
    class Reader {
    public:
        Reader(const CellStore& store, bool wrap_x, bool wrap_y)
            : store_(store), area_(store.blank() ? Zone{} : store.area()), wrap_x_(wrap_x && !area_.empty()),
              wrap_y_(wrap_y && !area_.empty()) {}

        /// The places that may hold a tile.
        [[nodiscard]] Zone limit() const {
            return {wrap_x_ ? -horizon : area_.left, wrap_y_ ? -horizon : area_.top, wrap_x_ ? horizon : area_.right,
                    wrap_y_ ? horizon : area_.bottom};
        }

        /// For a place within limit().
        [[nodiscard]] Cell operator()(Offset place) {
            const std::int64_t x = wrap_x_ ? wrapped(place.x - area_.left, area_.width()) : place.x - area_.left;
            const std::int64_t y = wrap_y_ ? wrapped(place.y - area_.top, area_.height()) : place.y - area_.top;
            if (!store_.infinite_) {
                return store_.table_[static_cast<std::size_t>(y * area_.width() + x)];
            }
            const Offset square{(x + area_.left) >> block_shift, (y + area_.top) >> block_shift};
            if (square != square_) {
                square_ = square;
                block_ = store_.block(square);
            }
            return block_ != nullptr ? (*block_)[index_in_block({x, y})] : Cell{};
        }

    private:
        const CellStore& store_;
        Zone area_;
        bool wrap_x_;
        bool wrap_y_;
        Offset square_{horizon, horizon};
        const Block* block_ = nullptr;
    };

private:
    [[nodiscard]] static std::size_t index_in_block(Offset place) {
        return static_cast<std::size_t>((place.y & (block_side - 1)) * block_side + (place.x & (block_side - 1)));
    }

    void write_block(Offset square, const Zone& places, const Cell* cells, std::size_t stride);

    bool infinite_ = true;
    Zone area_;
    std::vector<Cell> table_;
    Blocks blocks_;
};

} // namespace blitloom::detail
