#pragma once

#include <blitloom/grid.hpp>

#include "tiles/plane.hpp"

#include <array>
#include <span>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// The cells of a tile layer: one table for a fixed area, or else only the blocks that hold a tile.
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
    [[nodiscard]] const Box64& area() const { return area_; }
    [[nodiscard]] bool blank() const { return table_.empty() && blocks_.empty(); }
    [[nodiscard]] std::span<const Cell> table() const { return table_; }
    [[nodiscard]] const Blocks& blocks() const { return blocks_; }
    /// Null where there is none.
    [[nodiscard]] const Block* block(Offset square) const {
        const auto found = blocks_.find(square);
        return found != blocks_.end() ? &found->second : nullptr;
    }

    /// Calls `visit(cells)` with spans that together hold every cell that is not empty.
    template <class Visit>
    void for_each_span(const Visit& visit) const {
        visit(table());
        for (const auto& [square, cells] : blocks_) {
            visit(std::span<const Cell>(cells));
        }
    }

    /// Throws unless the places may be written.
    void check(Rect places) const;
    /// Writes checked places, from rows that lie `stride` cells apart.
    void write(Rect places, const Cell* cells, std::size_t stride);

    /// Reads cells, fastest when each lies near the last.
    class Reader {
    public:
        Reader(const CellStore& store, bool wrap_x, bool wrap_y)
            : store_(store), area_(store.blank() ? Box64{} : store.area()), wrap_x_(wrap_x && !area_.empty()),
              wrap_y_(wrap_y && !area_.empty()) {}

        /// The places that may hold a tile.
        [[nodiscard]] Box64 limit() const {
            return {wrap_x_ ? -max_coordinate : area_.left, wrap_y_ ? -max_coordinate : area_.top,
                    wrap_x_ ? max_coordinate : area_.right, wrap_y_ ? max_coordinate : area_.bottom};
        }

        /// For a place within limit().
        [[nodiscard]] Cell operator()(Offset place) { return run_from(place)[0]; }

        /// Calls `visit(cells)` with spans that make up a window within limit(), row by row.
        template <class Visit>
        void for_each_run(const Box64& window, const Visit& visit) {
            for (std::int64_t y = window.top; y < window.bottom; ++y) {
                for (std::int64_t x = window.left; x < window.right;) {
                    const std::span<const Cell> cells = run_from({x, y});
                    const auto count = std::min(static_cast<std::int64_t>(cells.size()), window.right - x);
                    visit(cells.first(static_cast<std::size_t>(count)));
                    x += count;
                }
            }
        }

    private:
        /// The cells from a place up to the end of its row of the table or of its block.
        [[nodiscard]] std::span<const Cell> run_from(Offset place) {
            static constexpr Block empty_block{};
            const std::int64_t x = inside(place.x - area_.left, area_.width());
            const std::int64_t y = inside(place.y - area_.top, area_.height());
            if (!store_.infinite_) {
                return {&store_.table_[static_cast<std::size_t>(y * area_.width() + x)],
                        static_cast<std::size_t>(area_.width() - x)};
            }
            const Offset square{(x + area_.left) >> block_shift, (y + area_.top) >> block_shift};
            if (square != square_) {
                square_ = square;
                block_ = store_.block(square);
            }
            return {&(block_ != nullptr ? *block_ : empty_block)[index_in_block({x, y})],
                    static_cast<std::size_t>(block_side - (x & (block_side - 1)))};
        }

        [[nodiscard]] static std::int64_t inside(std::int64_t index, std::int64_t count) {
            return index >= 0 && index < count ? index : wrapped(index, count);
        }

        const CellStore& store_;
        Box64 area_;
        bool wrap_x_;
        bool wrap_y_;
        Offset square_{max_coordinate, max_coordinate};
        const Block* block_ = nullptr;
    };

private:
    [[nodiscard]] static std::size_t index_in_block(Offset place) {
        return static_cast<std::size_t>((place.y & (block_side - 1)) * block_side + (place.x & (block_side - 1)));
    }

    void write_block(Offset square, const Box64& places, const Cell* cells, std::size_t stride);

    bool infinite_ = true;
    Box64 area_;
    std::vector<Cell> table_;
    Blocks blocks_;
};

} // namespace blitloom::detail
