#include "draw/grid.hpp"

#include "draw/prepare.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace blitloom::detail {
namespace {

/// The cells of a grid that fall on an area.
class VisibleCells {
public:
    struct Row {
        const Cell* cells;
        /// Of the cells, which may start above the area.
        std::int64_t top;
        Area area;
    };

    VisibleCells(const Tiles& tiles, const Area& area)
        : grid_(tiles.grid), box_(area.box()),
          across_(first_cell(area.x(), tiles.at.x, grid_.cell_size.width, grid_.size.width)),
          down_(first_cell(area.y(), tiles.at.y, grid_.cell_size.height, grid_.size.height)) {}

    template <class Visit>
    void each_row(Visit visit) const {
        std::ptrdiff_t row = down_.index;
        for (std::int64_t y = down_.start; y < box_.bottom; y += grid_.cell_size.height) {
            visit(Row{grid_.cells.data() + row * grid_.size.width, y,
                      clip({box_.left, y}, {box_.right, y + grid_.cell_size.height}, box_)});
            row = row + 1 == grid_.size.height ? 0 : row + 1;
        }
    }

    /// Gives each cell with its left edge.
    template <class Visit>
    [[gnu::always_inline]] void each_cell(const Row& row, Visit visit) const {
        const Cell* cell = row.cells + across_.index;
        const Cell* const end = row.cells + grid_.size.width;
        for (std::int64_t x = across_.start; x < box_.right; x += grid_.cell_size.width) {
            visit(*cell, x);
            cell = cell + 1 == end ? row.cells : cell + 1;
        }
    }

    /// Null for a cell that draws nothing.
    [[nodiscard]] const Sprite* sprite(Cell cell) const {
        const std::size_t index = std::size_t{cell.tile()} - 1;
        return index < grid_.tiles.size() && !grid_.tiles[index].empty() ? &grid_.tiles[index] : nullptr;
    }

    [[nodiscard]] const Form* form(Cell cell, Format target) const {
        const Sprite* tile = sprite(cell);
        return tile == nullptr ? nullptr : &form_of(*SpriteData::of(*tile), target, cell.flip());
    }

    [[nodiscard]] bool fills_cell(const Form& form) const {
        return form.kind == Form::Kind::solid &&
               form.trimmed == Rect{0, 0, grid_.cell_size.width, grid_.cell_size.height};
    }

    /// The visible part of the cell at x.
    [[nodiscard]] Area cell_area(const Row& row, std::int64_t x) const {
        return clip({x, row.area.y()}, {x + grid_.cell_size.width, row.area.box().bottom}, box_);
    }

private:
    struct First {
        std::ptrdiff_t index;
        std::int64_t start;
    };

    static First first_cell(std::int32_t edge, std::int64_t origin, std::int32_t cell, std::int32_t cells) {
        const std::int64_t index = (edge - origin) / cell;
        return {index < cells ? index : index % cells, origin + index * cell};
    }

    const Grid grid_;
    const Box box_;
    const First across_;
    const First down_;
};

/// A line has the words that hold an area's columns.
std::int32_t first_word(const Area& area) {
    return area.x() >> 6;
}

std::int32_t line_words(const Area& area) {
    return ((area.box().right - 1) >> 6) - first_word(area) + 1;
}

/// Calls `visit(word, bits)` for the columns from `left` up to `right`, until it returns false.
template <class Word, class Visit>
bool each_word(Word* line, const Area& area, std::int32_t left, std::int32_t right, Visit visit) {
    for (std::int32_t count = 0; left < right; left += count) {
        count = std::min(64 - (left & 63), right - left);
        if (!visit(line[(left >> 6) - first_word(area)], low_bits(count) << (left & 63))) {
            return false;
        }
    }
    return true;
}

bool is_hidden(const std::uint64_t* line, const Area& area, const Area& cell) {
    return line != nullptr && each_word(line, area, cell.x(), cell.box().right,
                                        [](std::uint64_t word, std::uint64_t bits) { return (word & bits) == bits; });
}

/// Collects solid tiles that stand side by side in one row, to copy them together.
class SolidRun {
public:
    SolidRun(const Stage& stage, const VisibleCells::Row& row, std::int32_t tile_width)
        : stage_(stage), y_(row.area.y()), rows_(row.area.height()), skipped_(row.area.y() - row.top),
          tile_width_(tile_width) {}

    void add(const Form& form, std::int32_t x) {
        if (count_ == 0) {
            x_ = x;
            tile_stride_ = form.stride;
        }
        tiles_[count_++] = form.pixels + skipped_ * tile_stride_;
        if (count_ == tiles_.size()) {
            flush();
        }
    }

    void flush() {
        if (count_ > 0) {
            copy(static_cast<std::int32_t>(count_));
            count_ = 0;
        }
    }

private:
    void copy(std::int32_t count) const {
        const std::ptrdiff_t tile_bytes = std::ptrdiff_t{tile_width_} << stage_.depth;
        // The last few would spill past the end of the run.
        std::int32_t together = count;
        while (together > 0 && (count - together + 1) * tile_bytes < tile_stride_) {
            --together;
        }
        if (together > 1) {
            stage_.kernels.tile_run(
                {stage_.at(x_, y_), stage_.stride, tiles_.data(), together, rows_, tile_bytes, tile_stride_});
        }
        for (std::int32_t i = together > 1 ? together : 0; i < count; ++i) {
            stage_.kernels.copy[stage_.depth]({stage_.at(x_ + i * tile_width_, y_), stage_.stride,
                                               tiles_[static_cast<std::size_t>(i)], tile_stride_, tile_width_, rows_});
        }
    }

    const Stage& stage_;
    const std::int32_t y_;
    const std::int32_t rows_;
    const std::ptrdiff_t skipped_;
    const std::int32_t tile_width_;
    std::int32_t x_ = 0;
    std::ptrdiff_t tile_stride_ = 0;
    std::size_t count_ = 0;
    std::array<const std::uint8_t*, 256> tiles_;
};

void paint_plain_row(const Stage& stage, const VisibleCells& cells, const VisibleCells::Row& row, std::int32_t width,
                     const std::uint64_t* hidden) {
    SolidRun run(stage, row, width);
    cells.each_cell(row, [&](Cell cell, std::int64_t x) {
        const Form* form = cells.form(cell, stage.format);
        if (form == nullptr) {
            return run.flush();
        }
        const Area whole = cells.cell_area(row, x);
        if (is_hidden(hidden, row.area, whole)) {
            return run.flush();
        }
        if (whole.width() == width && stage.clip == nullptr && cells.fills_cell(*form)) {
            return run.add(*form, whole.x());
        }
        run.flush();
        if (const Area part = clip_form(*form, {x, row.top}, whole.box()); !part.empty()) {
            paint(stage, *form, {x, row.top}, part);
        }
    });
    run.flush();
}

void paint_row_with(const DrawOptions& options, const Stage& stage, const VisibleCells& cells,
                    const VisibleCells::Row& row, const std::uint64_t* hidden) {
    DrawOptions own = options;
    cells.each_cell(row, [&](Cell cell, std::int64_t x) {
        const Sprite* sprite = cells.sprite(cell);
        const Area whole = cells.cell_area(row, x);
        if (sprite != nullptr && !is_hidden(hidden, row.area, whole)) {
            own.flip = cell.flip();
            const Command command = plan_sprite({stage.kernels, stage.format, whole.box()}, *sprite, {x, row.top}, own);
            if (!command.area.empty()) {
                paint(stage, command, command.area);
            }
        }
    });
}

} // namespace

void paint(const Stage& stage, const Tiles& tiles, const Area& area, const std::uint64_t* hidden) {
    const VisibleCells cells(tiles, area);
    cells.each_row([&](const VisibleCells::Row& row) {
        if (tiles.plain) {
            paint_plain_row(stage, cells, row, tiles.grid.cell_size.width, hidden);
        } else {
            paint_row_with(tiles.options, stage, cells, row, hidden);
        }
        if (hidden != nullptr) {
            hidden += line_words(area);
        }
    });
}

std::size_t hidden_words(const Tiles& tiles, Size area) {
    return static_cast<std::size_t>(area.width / 64 + 2) *
           static_cast<std::size_t>(area.height / tiles.grid.cell_size.height + 2);
}

std::uint64_t* find_hidden_tiles(const Tiles& tiles, const Area& area, const ConstBitPlane& covered,
                                 std::uint64_t* out) {
    VisibleCells(tiles, area).each_row([&](const VisibleCells::Row& row) {
        for (std::int32_t i = 0; i < line_words(area); ++i) {
            const std::uint64_t* words = covered.at((first_word(area) + i) * 64, row.area.y());
            *out++ = std::accumulate(words, words + row.area.height(), ~std::uint64_t{0}, std::bit_and());
        }
    });
    return out;
}

bool cover_solid_tiles(const Tiles& tiles, Format target, const Area& area, const BitPlane& covered,
                       std::uint64_t* line) {
    bool any = false;
    const VisibleCells cells(tiles, area);
    cells.each_row([&](const VisibleCells::Row& row) {
        std::fill_n(line, line_words(area), 0);
        cells.each_cell(row, [&](Cell cell, std::int64_t x) {
            if (const Form* form = cells.form(cell, target); form != nullptr && cells.fills_cell(*form)) {
                const Area whole = cells.cell_area(row, x);
                each_word(line, area, whole.x(), whole.box().right,
                          [](std::uint64_t& word, std::uint64_t bits) { return (word |= bits) != 0; });
            }
        });
        for (std::int32_t i = 0; i < line_words(area); ++i) {
            if (const std::uint64_t bits = line[i]; bits != 0) {
                std::uint64_t* words = covered.at((first_word(area) + i) * 64, row.area.y());
                std::for_each_n(words, row.area.height(), [bits](std::uint64_t& word) { word |= bits; });
                any = true;
            }
        }
    });
    return any;
}

} // namespace blitloom::detail
