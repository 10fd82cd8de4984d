// Painting a GridDraw, one row of tiles at a time.
//
// A row of solid tiles is copied as one run. In any other row, the whole tiles of each kind are drawn by one call to a
// kernel, and only those that are cut or irregular are drawn one by one.

#include "draw/grid.hpp"

#include "draw/grid_occlusion.hpp"

#include <algorithm>
#include <cstring>

namespace blitloom::detail {
namespace {

class TileRowPainter {
public:
    TileRowPainter(const RenderTarget& target, const GridDraw& grid)
        : target_(target), grid_(grid), width_(grid.cell_size.width) {}

    /// Draws the part of a row that lies in an area, when the grid's first cell lies at `corner`. `hidden` is null, or
    /// a line of the columns that need not be drawn.
    void paint(std::int32_t row, Offset corner, const Area& area, const std::uint64_t* hidden) {
        row_ = row;
        corner_ = {corner.x, corner.y + std::int64_t{row} * grid_.cell_size.height};
        area_ = area;
        const auto [first, end] = grid_.columns_in(area, corner.x);
        if (hidden == nullptr && paint_as_run({first, end})) {
            return;
        }
        for (std::int32_t left = first; left < end; left += std::min(end - left, most_tiles)) {
            const GridDraw::Range columns{left, left + std::min(end - left, most_tiles)};
            if (hidden != nullptr || target_.clip != nullptr) {
                sort_shown(columns, hidden);
            } else if (grid_.lines.offsets.empty() || grid_.size.width > most_tiles) {
                sort(columns, [](TileKind kind, std::ptrdiff_t) { return kind; });
            } else if (sorted_row_ != row) {
                // Each line shows other columns, so all are sorted, once for all the lines.
                sort({0, grid_.size.width}, [](TileKind kind, std::ptrdiff_t) { return kind; });
                sorted_row_ = row;
            }
            paint_sorted();
        }
    }

private:
    static constexpr std::int32_t most_tiles = 256;
    /// Empty cells are sorted like the others, into a list that nobody reads, so that sorting has no branch.
    static constexpr std::size_t kind_count = static_cast<std::size_t>(TileKind::empty) + 1;

    [[nodiscard]] std::int32_t top() const { return static_cast<std::int32_t>(area_.y() - corner_.y); }

    /// With line offsets, each line of a row asks about much the same columns.
    [[nodiscard]] bool is_solid(GridDraw::Range columns) {
        if (solid_row_ == row_ && columns.first >= solid_.first && columns.second <= solid_.second) {
            return true;
        }
        if (!grid_.all_solid(row_, columns)) {
            return false;
        }
        const bool joins = solid_row_ == row_ && columns.first <= solid_.second && columns.second >= solid_.first;
        solid_ = joins ? GridDraw::Range{std::min(columns.first, solid_.first), std::max(columns.second, solid_.second)}
                       : columns;
        solid_row_ = row_;
        return true;
    }

    [[nodiscard]] bool paint_as_run(GridDraw::Range columns) {
        const auto kernel = (*target_.format_kernels)[grid_.effect.otherwise].solid_tiles;
        if (kernel == nullptr || target_.clip != nullptr || (width_ & (target_.kernels->tile_grain - 1)) != 0 ||
            area_.width() < target_.kernels->vector_pixels || !is_solid(columns)) {
            return false;
        }
        if (target_.outgrows_cache && grid_.effect.occludes) {
            // Unlike a store, memset takes cache lines without first reading them from memory.
            for (std::int32_t y = area_.y(); y < area_.box().bottom; ++y) {
                std::memset(target_.at(area_.x(), y), 0, 4 * static_cast<std::size_t>(area_.width()));
            }
        }
        const auto skipped = static_cast<std::ptrdiff_t>(area_.x() - corner_.x - std::int64_t{columns.first} * width_);
        const Form* const* forms = grid_.forms + grid_.first_of(row_);
        kernel({target_.at(area_.x(), area_.y()), target_.stride, forms + columns.first, forms + columns.second - 1,
                width_, skipped, area_.width(), top(), area_.height(), grid_.effect.operands});
        return true;
    }

    /// `classify(kind, x)` gives the list for a tile whose left edge lies x from the corner.
    template <class Classify>
    void sort(GridDraw::Range columns, Classify classify) {
        const Form* const* forms = grid_.forms + grid_.first_of(row_);
        const TileKind* kinds = grid_.kinds + grid_.first_of(row_);
        counts_.fill(0);
        for (std::ptrdiff_t column = columns.first; column < columns.second; ++column) {
            const auto list = static_cast<std::size_t>(classify(kinds[column], column * width_));
            lists_[list][counts_[list]++] = {forms[column], column * width_};
        }
    }

    /// Leaves out the tiles that are hidden. Under a clip list, those that its edge passes through count as irregular.
    void sort_shown(GridDraw::Range columns, const std::uint64_t* hidden) {
        sort(columns, [&](TileKind kind, std::ptrdiff_t x) {
            if (kind == TileKind::empty) {
                return kind;
            }
            const Area cell = cell_area(x);
            std::uint64_t shown = hidden == nullptr ? 1 : 0;
            if (hidden != nullptr) {
                for_each_word(cell.x(), cell.box().right, [&](std::int32_t word, std::uint64_t bits) {
                    shown |= ~hidden[word - first_word(area_)] & bits;
                });
            }
            if (shown == 0 || target_.clip == nullptr) {
                return shown == 0 ? TileKind::empty : kind;
            }
            const Coverage coverage = width_ > TileLine::widest ? Coverage::some : clip_coverage(cell);
            return coverage == Coverage::all ? kind
                                             : (coverage == Coverage::none ? TileKind::empty : TileKind::irregular);
        });
    }

    /// For a cell that is at most one word wide. The cells of a row come from the left, so each word of the clip mask
    /// is reduced over the row's height only once.
    Coverage clip_coverage(const Area& cell) {
        std::uint64_t outside = 0;
        std::uint64_t inside = 0;
        const MaskView mask = target_.clip->at(cell);
        for_each_word(mask.shift, mask.shift + cell.width(), [&](std::int32_t word, std::uint64_t bits) {
            const std::uint64_t* column = mask.words + word * mask.column_stride;
            if (column != reduced_.column) {
                reduced_ = {column, ~std::uint64_t{0}, 0};
                for (std::int32_t y = 0; y < cell.height(); ++y) {
                    reduced_.all &= column[y];
                    reduced_.any |= column[y];
                }
            }
            outside |= ~reduced_.all & bits;
            inside |= reduced_.any & bits;
        });
        return outside == 0 ? Coverage::all : (inside == 0 ? Coverage::none : Coverage::some);
    }

    [[nodiscard]] Area cell_area(std::ptrdiff_t x) const {
        return clip({corner_.x + x, area_.y()}, {corner_.x + x + width_, area_.box().bottom}, area_.box());
    }

    void paint_alone(const TileLine::Tile& tile) const {
        const Offset at{corner_.x + tile.x, corner_.y};
        if (const Area part = clip_form(*tile.form, at, cell_area(tile.x).box()); !part.empty()) {
            detail::paint(target_, *tile.form, at, part, grid_.effect);
        }
    }

    void paint_sorted() const {
        const std::int64_t left = area_.x() - corner_.x;
        const std::int64_t right = area_.box().right - corner_.x;
        for (std::size_t list = 0; list <= static_cast<std::size_t>(TileKind::irregular); ++list) {
            const TileLine::Tile* first = lists_[list].data();
            const TileLine::Tile* end = first + counts_[list];
            const auto kernel = first == end || list == static_cast<std::size_t>(TileKind::irregular)
                                    ? nullptr
                                    : line_kernel(*first->form);
            for (; first != end && (kernel == nullptr || first->x < left); ++first) {
                paint_alone(*first);
            }
            for (; first != end && end[-1].x + width_ > right; --end) {
                paint_alone(end[-1]);
            }
            if (first != end) {
                kernel({target_.at(area_.x(), area_.y()) - left * target_.pixel_bytes,
                        target_.stride,
                        top(),
                        area_.height(),
                        {first, end},
                        grid_.effect.operands});
            }
        }
    }

    /// Null if such tiles are drawn one by one.
    [[nodiscard]] decltype(FormatKernels::tile_line) line_kernel(const Form& form) const {
        const FormatKernels& kernels = *target_.format_kernels;
        if (width_ > TileLine::widest) {
            return nullptr;
        }
        return grid_.effect.plain() ? kernels.tile_line : kernels[grid_.effect.blender(form)].tiles;
    }

    const RenderTarget& target_;
    const GridDraw& grid_;
    const std::int32_t width_;

    std::int32_t row_ = 0;
    /// Of the row's first cell.
    Offset corner_;
    Area area_;

    /// The bits that are set in all and in any of the rows under a word of the clip mask.
    struct {
        const std::uint64_t* column = nullptr;
        std::uint64_t all = 0;
        std::uint64_t any = 0;
    } reduced_;

    /// Columns of a row that are known to be solid.
    std::int32_t solid_row_ = -1;
    GridDraw::Range solid_;

    std::int32_t sorted_row_ = -1;
    std::array<std::size_t, kind_count> counts_{};
    std::array<std::array<TileLine::Tile, most_tiles>, kind_count> lists_;
};

/// Through large boxes, most tiles are whole and need no mask. Returns false, having drawn nothing, if they are small.
bool paint_box_by_box(const GridDraw& grid, const RenderTarget& target, const Area& part) {
    constexpr std::int64_t least_pixels_per_box = 1024;
    const Boxes from_top = from_row(target.clip->boxes(), part.y());
    const auto end =
        std::ranges::partition_point(from_top, [&](const Box& box) { return box.top < part.box().bottom; });
    if ((end - from_top.begin()) * least_pixels_per_box > std::int64_t{part.width()} * part.height()) {
        return false;
    }
    RenderTarget unclipped = target;
    unclipped.clip = nullptr;
    std::for_each(from_top.begin(), end, [&](const Box& box) {
        if (const Area area = clip(box, part.box()); !area.empty()) {
            grid.paint(unclipped, area);
        }
    });
    return true;
}

} // namespace

bool GridDraw::all_solid(std::int32_t row, Range columns) const {
    unsigned any = 0;
    for (const TileKind kind :
         std::span(kinds + first_of(row) + columns.first, kinds + first_of(row) + columns.second)) {
        any |= static_cast<unsigned>(kind);
    }
    return any == static_cast<unsigned>(TileKind::solid);
}

void GridDraw::paint_shown(const RenderTarget& target, const Area& part, const std::uint64_t* hidden) const {
    if (target.clip != nullptr && hidden == nullptr && paint_box_by_box(*this, target, part)) {
        return;
    }
    TileRowPainter painter(target, *this);
    // Each run of lines that move together is drawn as a grid of its own.
    for (std::int32_t top = part.y(); top < part.box().bottom;) {
        const Point moved = lines.at(top);
        std::int32_t bottom = lines.offsets.empty() ? part.box().bottom : top + 1;
        while (bottom < part.box().bottom && lines.at(bottom) == moved) {
            ++bottom;
        }
        const Offset corner{at.x + moved.x, at.y + moved.y};
        each_row(clip(Box{part.x(), top, part.box().right, bottom}, part.box()), corner.y,
                 [&](std::int32_t row, const Area& area) {
                     painter.paint(row, corner, area, hidden);
                     hidden += hidden != nullptr ? line_words(part) : 0;
                 });
        top = bottom;
    }
}

} // namespace blitloom::detail
