#pragma once

#include "shapes/oval.hpp"
#include "shapes/spans.hpp"

namespace blitloom::detail {

/// As the width of an outline: no hole is left.
inline constexpr std::int64_t filled = std::int64_t{1} << 32;

/// A rectangle whose corners are the quarters of an Oval, which makes every rounded shape.
class RoundedBox {
public:
    RoundedBox(Offset first, std::int64_t width, std::int64_t height, Oval corners)
        : first_(first), end_{first.x + width, first.y + height}, corners_(corners) {}

    [[nodiscard]] static RoundedBox ellipse(Rect bounds) {
        return {{bounds.x, bounds.y}, bounds.width, bounds.height, {bounds.width, bounds.height}};
    }
    [[nodiscard]] static RoundedBox circle(Point center, std::int64_t radius) {
        const std::int64_t across = 2 * radius + 1;
        return {{center.x - radius, center.y - radius}, across, across, {across, across}};
    }
    [[nodiscard]] static RoundedBox rounded(Rect area, std::int64_t radius) {
        const std::int64_t across =
            std::min<std::int64_t>({2 * std::max<std::int64_t>(radius, 0) + 1, area.width, area.height});
        return {{area.x, area.y}, area.width, area.height, {across, across}};
    }

    [[nodiscard]] Offset first() const { return first_; }
    [[nodiscard]] Offset end() const { return end_; }
    /// Whether `area`, its visible part, is the whole of it.
    [[nodiscard]] bool is_whole_in(const Area& area) const {
        return area.width() == end_.x - first_.x && area.height() == end_.y - first_.y;
    }
    [[nodiscard]] bool has_hole(std::int64_t thickness) const {
        return 2 * thickness < std::min(end_.x - first_.x, end_.y - first_.y);
    }
    /// How many rows at the top, and at the bottom, differ from the straight ones between them.
    [[nodiscard]] std::int64_t curved_rows(std::int64_t thickness) const {
        return std::max(corners_.height() / 2 + 1, has_hole(thickness) ? thickness : 0);
    }

    /// Calls `add(y, left, right)` for the spans of an outline in some of its rows, from the top down. Each row has one
    /// or two.
    template <class Add>
    void trace(std::int64_t thickness, std::int32_t top, std::int32_t bottom, Add add) const {
        if (!has_hole(thickness)) {
            for (std::int32_t y = top; y < bottom; ++y) {
                const std::int64_t outer = inset(y);
                add(y, first_.x + outer, end_.x - outer);
            }
            return;
        }
        const Oval inner(corners_.width() - 2 * thickness, corners_.height() - 2 * thickness);
        std::int64_t above = inset(std::int64_t{top} - 1);
        std::int64_t outer = inset(top);
        for (std::int32_t y = top; y < bottom; ++y) {
            // Every pixel beside, above or below the outside belongs to the outline, so that it has no gap.
            const std::int64_t below = inset(std::int64_t{y} + 1);
            std::int64_t hole = std::max({above, outer + 1, below});
            if (thickness > 1) {
                hole = depth(y) < thickness ? filled : std::max(hole, thickness + inner.inset(depth(y) - thickness));
            }
            if (first_.x + hole < end_.x - hole) {
                add(y, first_.x + outer, first_.x + hole);
                add(y, end_.x - hole, end_.x - outer);
            } else {
                add(y, first_.x + outer, end_.x - outer);
            }
            above = outer;
            outer = below;
        }
    }

    /// The spans of all its rows when it is filled. The lower half mirrors the upper.
    void fill_whole(std::span<Span> rows) const {
        const Box box{saturate(first_.x), saturate(first_.y), saturate(end_.x), saturate(end_.y)};
        for (std::size_t row = 0; 2 * row < rows.size(); ++row) {
            const auto down = static_cast<std::int32_t>(row);
            const auto outer = static_cast<std::int32_t>(corners_.inset(down));
            rows[row] = {box.top + down, box.left + outer, box.right - outer};
            rows[rows.size() - 1 - row] = {box.bottom - 1 - down, box.left + outer, box.right - outer};
        }
    }

private:
    [[nodiscard]] std::int64_t depth(std::int64_t y) const { return std::min(y - first_.y, end_.y - 1 - y); }
    [[nodiscard]] std::int64_t inset(std::int64_t y) const { return depth(y) < 0 ? filled : corners_.inset(depth(y)); }

    Offset first_;
    Offset end_;
    Oval corners_;
};

/// Submits the outline of a shape, or with a thickness of `filled`, its inside.
void draw_rounded(Context& context, const RoundedBox& shape, std::int64_t thickness, Ink ink, Blend blend);

} // namespace blitloom::detail
