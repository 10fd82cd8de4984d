#include "tiles/lattice.hpp"

#include <blitloom/error.hpp>

#include <blitloom/describe.hpp>

#include <cstdlib>
#include <limits>
#include <string>

namespace blitloom::detail {
namespace {

void check_layout(const MapLayout& layout) {
    if (layout.size.width < 0 || layout.size.height < 0) {
        throw Error(ErrorCode::invalid_argument, "a map cannot be " + describe(layout.size) + " cells");
    }
    if (std::max(layout.size.width, layout.size.height) > TileLayer::max_cells) {
        throw Error(ErrorCode::limit_exceeded, "a map of " + describe(layout.size) + " cells is past the limit of " +
                                                   std::to_string(TileLayer::max_cells) + " a side");
    }
    if (layout.cell_size.empty()) {
        throw Error(ErrorCode::invalid_argument, "a cell cannot be " + describe(layout.cell_size) + " pixels");
    }
    for (const std::int64_t length :
         {layout.cell_size.width, layout.cell_size.height, layout.hex_side, layout.skew.x, layout.skew.y}) {
        if (std::abs(length) > MapLayout::max_cell_side) {
            throw Error(ErrorCode::limit_exceeded, "a cell's side or skew of " + std::to_string(length) +
                                                       " pixels is past the limit of " +
                                                       std::to_string(MapLayout::max_cell_side));
        }
    }
}

} // namespace

Lattice::Lattice(const MapLayout& layout)
    : layout_(layout), step_{layout.cell_size.width, layout.cell_size.height}, extent_(step_) {
    check_layout(layout);
    if (layout.orientation == Orientation::oblique) {
        skew_ = {layout.skew.x, layout.skew.y};
    } else if (isometric()) {
        base_ = {2 * (layout.size.height * step_.x / 2 - step_.x / 2), 2 * step_.y + 1};
    } else if (interleaved()) {
        const std::int64_t side = hexagonal() ? layout.hex_side : 0;
        const Offset flat = layout.stagger_x ? Offset{side, 0} : Offset{0, side};
        const Offset slope{(step_.x - flat.x) / 2, (step_.y - flat.y) / 2};
        step_ = {2 * (slope.x + flat.x), 2 * (slope.y + flat.y)};
        extent_ = {2 * slope.x + flat.x, 2 * slope.y + flat.y};
        base_ = {0, 2 * extent_.y};
        parity_ = layout.stagger_even ? 1 : 0;
    }
    if (step_.x <= 0 || step_.y <= 0 || step_.x * step_.y == skew_.x * skew_.y) {
        throw Error(ErrorCode::invalid_argument, "the " + std::string(name(layout.orientation)) + " grid of " +
                                                     describe(layout.cell_size) + " cells collapses to a line");
    }
}

Offset Lattice::point_of(Offset cell) const {
    if (isometric()) {
        return {cell.x - cell.y, cell.x + cell.y};
    }
    return layout_.stagger_x ? Offset{cell.x, 2 * cell.y + ((cell.x + parity_) & 1)}
                             : Offset{2 * cell.x + ((cell.y + parity_) & 1), cell.y};
}

Offset Lattice::anchor(Offset cell) const {
    return interleaved() ? anchor_of(point_of(cell)) : skewed({cell.x, cell.y + 1});
}

Offset Lattice::corner(Offset cell) const {
    const Offset below = anchor(cell);
    return {below.x, below.y - extent_.y};
}

Vec2 Lattice::unskewed(Vec2 pixel) const {
    const Vec2 step = to_vec2(step_);
    const Vec2 skew = to_vec2(skew_);
    const double area = step.x * step.y - skew.x * skew.y;
    return {(pixel.x * step.y - pixel.y * skew.x) / area, (pixel.y * step.x - pixel.x * skew.y) / area};
}

Offset Lattice::cell_at(Offset pixel) const {
    pixel = {std::clamp(pixel.x, -max_coordinate, max_coordinate),
             std::clamp(pixel.y, -max_coordinate, max_coordinate)};
    const Vec2 centre{static_cast<double>(pixel.x) + 0.5, static_cast<double>(pixel.y) + 0.5};
    if (!interleaved()) {
        const Vec2 place = unskewed(centre);
        return {round_down(place.x), round_down(place.y)};
    }
    const Vec2 extent = to_vec2(extent_);
    const Offset near{divide_down(2 * pixel.x - extent_.x - base_.x, step_.x),
                      divide_down(2 * pixel.y + extent_.y - base_.y, step_.y)};
    Offset best;
    double least = std::numeric_limits<double>::max();
    for (std::int64_t j = near.y - 1; j <= near.y + 2; ++j) {
        for (std::int64_t i = near.x - ((near.x + j + parity_) & 1); i <= near.x + 2; i += 2) {
            const Vec2 below = to_vec2(anchor_of({i, j}));
            const double dx = std::abs(below.x + extent.x / 2 - centre.x);
            const double dy = std::abs(below.y - extent.y / 2 - centre.y);
            const double distance = hexagonal() ? dx * dx + dy * dy : dx * extent.y + dy * extent.x;
            if (distance < least) {
                least = distance;
                best = {i, j};
            }
        }
    }
    return cell_of(best);
}

Box64 Lattice::cells_under(const Box64& pixels) const {
    // Along the edge of a rectangle, cells that are not in straight rows go in and out by one.
    const std::int64_t spare = interleaved() ? 1 : 0;
    Box64 cells;
    for (const std::int64_t y : {pixels.top, pixels.bottom - 1}) {
        for (const std::int64_t x : {pixels.left, pixels.right - 1}) {
            cells = cells | Box64{-spare, -spare, 1 + spare, 1 + spare}.moved(cell_at({x, y}));
        }
    }
    return cells;
}

Vec2 Lattice::object_to_pixel(Vec2 position) const {
    const Vec2 step = to_vec2(step_);
    if (isometric()) {
        const std::int64_t apex = layout_.size.height * step_.x / 2;
        return {(position.x - position.y) / step.y * step.x / 2 + static_cast<double>(apex),
                (position.x + position.y) / 2};
    }
    const Vec2 skew = to_vec2(skew_);
    return {position.x + position.y * skew.x / step.y, position.y + position.x * skew.y / step.x};
}

Box64 Lattice::bounds(const Box64& cells) const {
    if (!interleaved()) {
        const Offset a = skewed({cells.left, cells.top});
        const Offset b = skewed({cells.right, cells.top});
        const Offset c = skewed({cells.left, cells.bottom});
        const Offset d = skewed({cells.right, cells.bottom});
        return {std::min({a.x, b.x, c.x, d.x}), std::min({a.y, b.y, c.y, d.y}), std::max({a.x, b.x, c.x, d.x}),
                std::max({a.y, b.y, c.y, d.y})};
    }
    if (isometric()) {
        const std::int64_t side = cells.width() + cells.height();
        return Box64{0, 0, side * step_.x / 2, side * step_.y / 2}.moved(
            {(cells.left - cells.bottom) * step_.x / 2 + layout_.size.height * step_.x / 2,
             (cells.left + cells.top) * step_.y / 2});
    }
    const auto around = [&](Offset cell) { return Box64{0, 0, extent_.x, extent_.y}.moved(corner(cell)); };
    // The second row or column is shifted the other way from the first.
    const Offset second{std::min(cells.left + 1, cells.right - 1), std::min(cells.top + 1, cells.bottom - 1)};
    const Offset last{cells.right - 1, cells.bottom - 1};
    const Box64 ends = around({cells.left, cells.top}) | around(last);
    return layout_.stagger_x
               ? ends | around({second.x, cells.top}) | around({second.x, last.y}) | around({cells.left, last.y})
               : ends | around({cells.left, second.y}) | around({last.x, second.y}) | around({last.x, cells.top});
}

Lattice Lattice::top_down() const {
    Lattice downward = *this;
    downward.layout_.render_order = leftward() ? RenderOrder::left_down : RenderOrder::right_down;
    return downward;
}

Box64 Lattice::cells_anchored_in(const Box64& anchors) const {
    return {divide_up(anchors.left, step_.x), divide_up(anchors.top, step_.y) - 1, divide_up(anchors.right, step_.x),
            divide_up(anchors.bottom, step_.y) - 1};
}

std::int64_t Lattice::first_anchor_in_front(std::int64_t depth) const {
    const std::int64_t least = depth + 1 + (interleaved() ? extent_.y / 2 : 0);
    // Rounding up to a row gives all the sprites between two rows one answer.
    return orthogonal() ? divide_up(least, step_.y) * step_.y : least;
}

std::pair<std::int64_t, std::int64_t> Lattice::rank(Offset cell) const {
    if (interleaved()) {
        const Offset point = point_of(cell);
        return {point.y, point.x};
    }
    return {upward() ? -cell.y : cell.y, leftward() ? -cell.x : cell.x};
}

double Lattice::walk_length(const Box64& anchors) const {
    const Range range = interleaved() ? Range{0, 2 * (anchors.height() / step_.y + 1)} : rows(anchors);
    const std::int64_t across = anchors.width() / step_.x + 1;
    return static_cast<double>(range.end - range.begin) * static_cast<double>(across);
}

Lattice::Range Lattice::rows(const Box64& anchors) const {
    if (skew_.y == 0) {
        return {divide_up(anchors.top, step_.y) - 1, divide_up(anchors.bottom, step_.y) - 1};
    }
    const auto row = [&](std::int64_t x, std::int64_t y) { return unskewed(to_vec2({x, y})).y; };
    const auto [low, high] = std::minmax({row(anchors.left, anchors.top), row(anchors.right, anchors.top),
                                          row(anchors.left, anchors.bottom), row(anchors.right, anchors.bottom)});
    return {round_down(low) - 2, round_up(high) + 1};
}

Lattice::Range Lattice::columns(std::int64_t y, const Box64& anchors) const {
    const Offset first = skewed({0, y + 1});
    const Box64 rest = anchors.moved({-first.x, -first.y});
    const Range range{divide_up(rest.left, step_.x), divide_up(rest.right, step_.x)};
    if (skew_.y > 0) {
        return range.within(divide_up(rest.top, skew_.y), divide_up(rest.bottom, skew_.y));
    }
    if (skew_.y < 0) {
        return range.within(divide_up(1 - rest.bottom, -skew_.y), divide_up(1 - rest.top, -skew_.y));
    }
    return range;
}

Box64 Lattice::points(const Box64& anchors, const Box64& limit) const {
    const Box64 seen{divide_up(2 * anchors.left - base_.x, step_.x), divide_up(2 * anchors.top - base_.y, step_.y),
                     divide_up(2 * anchors.right - base_.x, step_.x), divide_up(2 * anchors.bottom - base_.y, step_.y)};
    if (isometric()) {
        return seen & Box64{seen.left, limit.left + limit.top, seen.right, limit.right + limit.bottom - 1};
    }
    return seen & (layout_.stagger_x ? Box64{limit.left, 2 * limit.top, limit.right, 2 * limit.bottom}
                                     : Box64{2 * limit.left, limit.top, 2 * limit.right, limit.bottom});
}

} // namespace blitloom::detail
