#include "draw/grid.hpp"

#include "draw/prepare.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>
#include <utility>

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
        const std::int64_t right = box_.right;
        const std::int64_t step = grid_.cell_size.width;
        for (std::int64_t x = across_.start; x < right; x += step) {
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

    [[nodiscard]] bool spans_cell(const Form& form) const {
        return form.trimmed.position() == Point{} && form.trimmed.size() == grid_.cell_size;
    }

    [[nodiscard]] bool is_solid(Cell cell, Format target) const {
        const Form* tile = form(cell, target);
        return tile != nullptr && tile->kind == Form::Kind::solid && spans_cell(*tile);
    }

    [[nodiscard]] bool all_solid(const Row& row, Format target) const {
        bool solid = true;
        each_cell(row, [&](Cell cell, std::int64_t) { solid = solid && is_solid(cell, target); });
        return solid;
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

/// Collects the whole tiles of one row, to draw those of each kind together.
class TileLines {
public:
    TileLines(const Stage& stage, const VisibleCells::Row& row) : stage_(stage), row_(row) {}

    [[gnu::always_inline]] void add(const Form& form, std::ptrdiff_t x) {
        Line& line = lines_[static_cast<std::size_t>(form.kind)];
        line.form = &form;
        line.tiles[line.count++] = {form.pixels, x};
        if (line.count == line.tiles.size()) {
            flush(line);
        }
    }

    void flush() {
        for (Line& line : lines_) {
            if (line.count > 0) {
                flush(line);
            }
        }
    }

private:
    struct Line {
        const Form* form;
        std::size_t count = 0;
        std::array<TileLine::Tile, 256> tiles;
    };

    void flush(Line& line) const {
        stage_.kernels.tile_line[stage_.depth]({stage_.at(0, row_.area.y()), stage_.stride, line.form,
                                                static_cast<std::int32_t>(row_.area.y() - row_.top), row_.area.height(),
                                                std::span(line.tiles).first(std::exchange(line.count, 0))});
    }

    const Stage& stage_;
    const VisibleCells::Row& row_;
    std::array<Line, 3> lines_;
};

/// For pixels that are all about to be replaced. Unlike a store, memset takes their cache lines without reading them.
void claim_lines(const Stage& stage, const Area& area) {
    for (std::int32_t y = area.y(); y < area.box().bottom; ++y) {
        std::memset(stage.at(area.x(), y), 0, static_cast<std::size_t>(area.width()) << stage.depth);
    }
}

[[gnu::noinline]] void paint_lone_tile(const Stage& stage, const Form& form, Offset at, const Area& cell) {
    if (const Area part = clip_form(form, at, cell.box()); !part.empty()) {
        paint(stage, form, at, part);
    }
}

void paint_plain_row(const Stage& stage, const VisibleCells& cells, const VisibleCells::Row& row, std::int32_t width,
                     const std::uint64_t* hidden) {
    if (stage.outgrows_cache && stage.clip == nullptr && hidden == nullptr && cells.all_solid(row, stage.format)) {
        claim_lines(stage, row.area);
    }
    TileLines lines(stage, row);
    const Format format = stage.format;
    // The left edges of the cells that may join a line.
    const std::int64_t first = row.area.x();
    const std::int64_t last = stage.clip == nullptr && width <= TileLine::widest ? row.area.box().right - width : -1;
    cells.each_cell(row, [&](Cell cell, std::int64_t x) {
        const Form* form = cells.form(cell, format);
        if (form == nullptr || (hidden != nullptr && is_hidden(hidden, row.area, cells.cell_area(row, x)))) {
            return;
        }
        if (x >= first && x <= last && cells.spans_cell(*form)) {
            lines.add(*form, x);
        } else {
            paint_lone_tile(stage, *form, {x, row.top}, cells.cell_area(row, x));
        }
    });
    lines.flush();
}

/// `blend` is the one kernel that draws a tile's argb8888 form with the options, if there is one.
void paint_row_with(const DrawOptions& options, Direct blend, const Stage& stage, const VisibleCells& cells,
                    const VisibleCells::Row& row, const std::uint64_t* hidden) {
    DrawOptions own = options;
    cells.each_cell(row, [&](Cell cell, std::int64_t x) {
        const Sprite* sprite = cells.sprite(cell);
        const Area whole = cells.cell_area(row, x);
        if (sprite == nullptr || is_hidden(hidden, row.area, whole)) {
            return;
        }
        if (blend.kernel == nullptr) {
            own.flip = cell.flip();
            const Command command = plan_sprite({stage.kernels, stage.format, whole.box()}, *sprite, {x, row.top}, own);
            if (!command.area.empty()) {
                paint(stage, command, command.area);
            }
            return;
        }
        const Form& form = *cells.form(cell, Format::argb8888);
        if (const Area part = clip_form(form, {x, row.top}, whole.box()); !part.empty()) {
            const Point from = inset(form, {x, row.top}, part);
            blend.source = form.pixels + from.y * form.stride + (std::ptrdiff_t{from.x} << blend.source_depth);
            blend.source_stride = form.stride;
            paint(stage, blend, part, part);
        }
    });
}

} // namespace

void paint(const Stage& stage, const Tiles& tiles, const Area& area, const std::uint64_t* hidden) {
    const VisibleCells cells(tiles, area);
    const Direct blend = tiles.plain ? Direct{} : form_blend({stage.kernels, stage.format, {}}, tiles.options);
    cells.each_row([&](const VisibleCells::Row& row) {
        if (tiles.plain) {
            paint_plain_row(stage, cells, row, tiles.grid.cell_size.width, hidden);
        } else {
            paint_row_with(tiles.options, blend, stage, cells, row, hidden);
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

bool all_solid(const Tiles& tiles, Format target, const Area& area) {
    const VisibleCells cells(tiles, area);
    bool solid = true;
    cells.each_row([&](const VisibleCells::Row& row) { solid = solid && cells.all_solid(row, target); });
    return solid;
}

void cover_solid_tiles(const Tiles& tiles, Format target, const Area& area, const BitPlane& covered,
                       std::uint64_t* line) {
    const VisibleCells cells(tiles, area);
    cells.each_row([&](const VisibleCells::Row& row) {
        std::fill_n(line, line_words(area), 0);
        cells.each_cell(row, [&](Cell cell, std::int64_t x) {
            if (cells.is_solid(cell, target)) {
                const Area whole = cells.cell_area(row, x);
                each_word(line, area, whole.x(), whole.box().right,
                          [](std::uint64_t& word, std::uint64_t bits) { return (word |= bits) != 0; });
            }
        });
        for (std::int32_t i = 0; i < line_words(area); ++i) {
            if (const std::uint64_t bits = line[i]; bits != 0) {
                std::uint64_t* words = covered.at((first_word(area) + i) * 64, row.area.y());
                std::for_each_n(words, row.area.height(), [bits](std::uint64_t& word) { word |= bits; });
            }
        }
    });
}

} // namespace blitloom::detail
