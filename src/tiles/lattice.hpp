#pragma once

#include <blitloom/map.hpp>

#include "tiles/plane.hpp"

#include <utility>

namespace blitloom::detail {

/// Where the cells of a layout lie, and the order in which they are drawn. A cell's anchor is the pixel position of the
/// bottom-left corner of its tile.
///
/// Isometric, staggered and hexagonal maps are all interleaved, like the black squares of a chessboard: their anchors
/// lie on every other point (i, j) of a grid of half steps, and are drawn by j and then by i. They differ only in which
/// cell has which point.
class Lattice {
public:
    /// Throws for a layout that cannot be drawn.
    explicit Lattice(const MapLayout& layout);

    [[nodiscard]] const MapLayout& layout() const { return layout_; }
    [[nodiscard]] bool orthogonal() const { return layout_.orientation == Orientation::orthogonal; }
    [[nodiscard]] bool hexagonal() const { return layout_.orientation == Orientation::hexagonal; }
    [[nodiscard]] bool isometric() const { return layout_.orientation == Orientation::isometric; }
    [[nodiscard]] bool interleaved() const { return !orthogonal() && layout_.orientation != Orientation::oblique; }
    /// Anchors lie on multiples of this from each other, unless the map is oblique.
    [[nodiscard]] Offset period() const {
        const auto half = [&](std::int64_t step) { return interleaved() && step % 2 == 0 ? step / 2 : step; };
        return {half(step_.x), half(step_.y)};
    }
    /// The same cells, with their rows drawn from the top down.
    [[nodiscard]] Lattice top_down() const;

    [[nodiscard]] Offset anchor(Offset cell) const;
    [[nodiscard]] Offset corner(Offset cell) const;
    [[nodiscard]] Offset cell_at(Offset pixel) const;
    /// Around the cells of some pixels.
    [[nodiscard]] Box64 cells_under(const Box64& pixels) const;
    [[nodiscard]] Vec2 object_to_pixel(Vec2 position) const;
    /// The pixels of a rectangle of cells.
    [[nodiscard]] Box64 bounds(const Box64& cells) const;

    /// For an orthogonal map: the cells whose anchors lie in a box.
    [[nodiscard]] Box64 cells_anchored_in(const Box64& anchors) const;
    /// The least y of the anchor of a cell that hides what stands on this row of pixels. See MapSprite::depth.
    [[nodiscard]] std::int64_t first_anchor_in_front(std::int64_t depth) const;

    /// Cells are drawn in the order of this key.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> rank(Offset cell) const;
    /// About how many steps walk() takes with no limit.
    [[nodiscard]] double walk_length(const Box64& anchors) const;

    /// Calls `visit(cell, anchor)`, in drawing order, for the cells within `limit` whose anchors lie within `anchors`.
    template <class Visit>
    void walk(const Box64& anchors, const Box64& limit, Visit&& visit) const {
        if (interleaved()) {
            walk_interleaved(anchors, limit, visit);
            return;
        }
        for_each_row(anchors, limit, [&](std::int64_t y) { walk_row(y, anchors, limit, visit); });
    }

    /// The two halves of walk(), for orthogonal and oblique maps.
    template <class Visit>
    void for_each_row(const Box64& anchors, const Box64& limit, Visit&& visit) const {
        const Range range = rows(anchors).within(limit.top, limit.bottom);
        for (std::int64_t step = 0; step < range.end - range.begin; ++step) {
            visit(upward() ? range.end - 1 - step : range.begin + step);
        }
    }

    template <class Visit>
    void walk_row(std::int64_t y, const Box64& anchors, const Box64& limit, Visit&& visit) const {
        const Range range = columns(y, anchors).within(limit.left, limit.right);
        for (std::int64_t step = 0; step < range.end - range.begin; ++step) {
            const Offset cell{leftward() ? range.end - 1 - step : range.begin + step, y};
            visit(cell, skewed({cell.x, y + 1}));
        }
    }

private:
    struct Range {
        std::int64_t begin = 0;
        std::int64_t end = 0;

        [[nodiscard]] Range within(std::int64_t low, std::int64_t high) const {
            return {std::max(begin, low), std::min(end, high)};
        }
    };

    [[nodiscard]] bool upward() const {
        return layout_.render_order == RenderOrder::right_up || layout_.render_order == RenderOrder::left_up;
    }
    [[nodiscard]] bool leftward() const {
        return layout_.render_order == RenderOrder::left_down || layout_.render_order == RenderOrder::left_up;
    }

    [[nodiscard]] Offset skewed(Offset point) const {
        return {point.x * step_.x + point.y * skew_.x, point.y * step_.y + point.x * skew_.y};
    }
    [[nodiscard]] Vec2 unskewed(Vec2 pixel) const;
    [[nodiscard]] Range rows(const Box64& anchors) const;
    [[nodiscard]] Range columns(std::int64_t y, const Box64& anchors) const;

    [[nodiscard]] Offset point_of(Offset cell) const;
    [[nodiscard]] Offset cell_of(Offset point) const {
        if (isometric()) {
            return {(point.x + point.y) >> 1, (point.y - point.x) >> 1};
        }
        return layout_.stagger_x ? Offset{point.x, point.y >> 1} : Offset{point.x >> 1, point.y};
    }
    [[nodiscard]] Offset anchor_of(Offset point) const {
        return {(point.x * step_.x + base_.x) >> 1, (point.y * step_.y + base_.y) >> 1};
    }
    [[nodiscard]] Box64 points(const Box64& anchors, const Box64& limit) const;

    template <class Visit>
    void walk_interleaved(const Box64& anchors, const Box64& limit, Visit& visit) const {
        const Box64 range = points(anchors, limit);
        for (std::int64_t j = range.top; j < range.bottom; ++j) {
            Range row{range.left, range.right};
            if (isometric()) {
                row = row.within(2 * limit.left - j, 2 * limit.right - j)
                          .within(j - 2 * limit.bottom + 1, j - 2 * limit.top + 1);
            }
            for (std::int64_t i = row.begin + ((row.begin + j + parity_) & 1); i < row.end; i += 2) {
                visit(cell_of({i, j}), anchor_of({i, j}));
            }
        }
    }

    MapLayout layout_;
    /// From one cell to the next; when they are interleaved, over two half steps.
    Offset step_;
    Offset skew_;
    /// The rectangle around a cell.
    Offset extent_;
    /// Twice the anchor of point (0, 0).
    Offset base_;
    /// That of i + j, on the points that have a cell.
    std::int64_t parity_ = 0;
};

} // namespace blitloom::detail
