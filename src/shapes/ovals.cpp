// Rounded rectangles, circles, ellipses and their parts. Each is a rectangle whose corners are the quarters of an Oval.

#include <blitloom/painter.hpp>

#include "draw/misuse.hpp"
#include "shapes/oval.hpp"
#include "shapes/spans.hpp"

#include <numbers>

namespace blitloom {
namespace detail {
namespace {

/// As the width of an outline: no hole is left.
constexpr std::int64_t filled = std::int64_t{1} << 32;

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
    /// Whether its visible part is the whole.
    [[nodiscard]] bool is_all_of(const Area& area) const {
        return area.width() == end_.x - first_.x && area.height() == end_.y - first_.y;
    }
    [[nodiscard]] bool has_hole(std::int64_t thickness) const {
        return 2 * thickness < std::min(end_.x - first_.x, end_.y - first_.y);
    }
    /// How many rows at the top, and at the bottom, differ from the straight ones between them.
    [[nodiscard]] std::int64_t curved_rows(std::int64_t thickness) const {
        return std::max(corners_.height() / 2 + 1, has_hole(thickness) ? thickness : 0);
    }

    /// Calls `add(y, left, right)` for the spans of an outline in some of its rows.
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

/// The rows of an outline from `first` to `end` that have only its two sides.
void submit_sides(Context& context, const FillKernel& fill, Offset first, Offset end, std::int64_t thickness) {
    if (2 * thickness >= end.x - first.x) {
        return submit_box(context, fill, first, end);
    }
    submit_box(context, fill, first, {first.x + thickness, end.y});
    submit_box(context, fill, {end.x - thickness, first.y}, end);
}

void draw_rounded(Context& context, const RoundedBox& shape, std::int64_t thickness, Ink ink, Blend blend) {
    const FillKernel fill = fill_kernel(context.target, ink, blend);
    const Area area = clip(shape.first(), shape.end(), context.bounds);
    if (area.empty() || thickness <= 0) {
        return;
    }
    constexpr std::size_t most_rows = 256;
    if (const auto rows = static_cast<std::size_t>(area.height());
        rows <= most_rows && !shape.has_hole(thickness) && shape.is_all_of(area)) {
        std::array<Span, most_rows> whole;
        shape.fill_whole({whole.data(), rows});
        return submit_spans(context, fill.how, {whole.data(), rows}, area.x(), area.box().right);
    }
    SpanWriter spans(context, fill, area);
    const auto add = [&](std::int32_t y, std::int64_t left, std::int64_t right) { spans.add(y, left, right); };
    const std::int64_t curved = shape.curved_rows(thickness);
    const Area straight =
        clip({area.x(), shape.first().y + curved}, {area.box().right, shape.end().y - curved}, area.box());
    shape.trace(thickness, area.y(), straight.empty() ? area.box().bottom : straight.y(), add);
    if (!straight.empty()) {
        spans.flush();
        submit_sides(context, fill, {shape.first().x, straight.y()}, {shape.end().x, straight.box().bottom},
                     shape.has_hole(thickness) ? thickness : filled);
        shape.trace(thickness, straight.box().bottom, area.box().bottom, add);
    }
    spans.flush();
}

/// A circle of width 1 that lies inside the bounds, in an ink that replaces pixels.
class ThinCircle final : public Drawable {
public:
    ThinCircle(const BoundKernel& how, Point center, std::int32_t radius)
        : how_(how), center_(center), radius_(radius) {}

    void paint(const RenderTarget& target, const Area& part) const override {
        const std::int64_t across = 2 * std::int64_t{radius_} + 1;
        // Mirroring walks the whole circle, which does not pay for a few of its rows.
        if (target.clip != nullptr || part.width() != across || part.height() < across / 8) {
            paint_by_rows(target, part);
        } else if (part.height() == across) {
            mirror(target, [](std::int64_t /*row*/) { return true; });
        } else {
            mirror(target, [top = part.y() - center_.y, bottom = part.box().bottom - center_.y](std::int64_t row) {
                return row >= top && row < bottom;
            });
        }
    }

private:
    /// An eighth of the circle has the outermost pixel of each column, and the rest mirrors that. Some pixels are
    /// stored twice. `wanted(row)` picks rows, which count from the centre.
    template <class Wanted>
    void mirror(const RenderTarget& target, Wanted wanted) const {
        std::uint8_t* const middle = target.at(center_.x, center_.y);
        with_pixel_store(target, how_.operands.value,
                         [=, radius = radius_, right = target.pixel_bytes, down = target.stride](auto store) {
                             const auto store_pair = [&](std::int64_t x, std::int64_t row) {
                                 if (wanted(row)) {
                                     store(middle + (row * down + x * right));
                                     store(middle + (row * down - x * right));
                                 }
                             };
                             // The pixel (x, y) is inside while this is not negative.
                             std::int64_t room = radius;
                             for (std::int64_t x = 0, y = radius; x <= y; ++x) {
                                 store_pair(x, -y);
                                 store_pair(x, y);
                                 store_pair(y, -x);
                                 store_pair(y, x);
                                 room -= 2 * x + 1;
                                 const bool steps_in = room < 0;
                                 room += steps_in ? 2 * y - 1 : 0;
                                 y -= steps_in ? 1 : 0;
                             }
                         });
    }

    void paint_by_rows(const RenderTarget& target, const Area& part) const {
        const auto add = [&](std::int32_t y, std::int64_t left, std::int64_t right) {
            const Span span{y, std::max(saturate(left), part.x()), std::min(saturate(right), part.box().right)};
            paint_spans(target, how_, {&span, span.left < span.right ? 1U : 0U});
        };
        RoundedBox::circle(center_, radius_).trace(1, part.y(), part.box().bottom, add);
    }

    BoundKernel how_;
    Point center_;
    std::int32_t radius_;
};

/// The pixels of a row from `left` up to `right`.
struct Interval {
    std::int64_t left = -filled * 4;
    std::int64_t right = filled * 4;
};

/// The half turn that starts at a direction and goes on clockwise. A pixel whose centre is on its edge counts as lying
/// a little to the right and a very little lower, so the opposite half has exactly the other pixels.
class HalfTurn {
public:
    explicit HalfTurn(double degrees) {
        constexpr double unit = 1 << 28;
        const double radians = std::fmod(degrees, 360) * (std::numbers::pi / 180);
        dx_ = std::llround(std::cos(radians) * unit);
        dy_ = std::llround(std::sin(radians) * unit);
    }

    [[nodiscard]] HalfTurn opposite() const { return {-dx_, -dy_}; }

    /// Its pixels in a row. `center` is doubled.
    [[nodiscard]] Interval row(Offset center, std::int64_t y) const {
        const std::int64_t rise = 2 * y + 1 - center.y;
        if (dy_ == 0) {
            return (rise >= 0) == (dx_ > 0) ? Interval{} : Interval{0, 0};
        }
        // The first pixel whose centre is on the edge or right of it.
        const std::int64_t doubled = -divide((dy_ > 0 ? -dx_ : dx_) * rise, std::abs(dy_)).quotient;
        const std::int64_t edge = (doubled + center.x) >> 1;
        return dy_ > 0 ? Interval{.right = edge} : Interval{.left = edge};
    }

private:
    HalfTurn(std::int64_t dx, std::int64_t dy) : dx_(dx), dy_(dy) {}

    std::int64_t dx_;
    std::int64_t dy_;
};

void draw_sector(Context& context, Rect bounds, Angles angles, std::int64_t thickness, Ink ink, Blend blend) {
    if (!std::isfinite(angles.start) || !std::isfinite(angles.sweep)) {
        refuse(ErrorCode::invalid_argument, "the angles of an arc must be finite");
    }
    const RoundedBox shape = RoundedBox::ellipse(bounds);
    if (std::abs(angles.sweep) >= 360) {
        return draw_rounded(context, shape, thickness, ink, blend);
    }
    const FillKernel fill = fill_kernel(context.target, ink, blend);
    const Area area = clip(bounds, context.bounds);
    if (area.empty() || thickness <= 0) {
        return;
    }
    // A sector of over half a turn is drawn as all but the sector from its end to its start.
    const bool inverted = std::abs(angles.sweep) > 180;
    const double start = std::fmod(angles.start, 360);
    const HalfTurn from(inverted == (angles.sweep < 0) ? start : start + angles.sweep);
    const HalfTurn to(inverted == (angles.sweep < 0) ? start + angles.sweep : start);
    const Offset center{bounds.x + bounds.right(), bounds.y + bounds.bottom()};
    SpanWriter spans(context, fill, area);
    shape.trace(thickness, area.y(), area.box().bottom, [&](std::int32_t y, std::int64_t left, std::int64_t right) {
        const Interval after = from.row(center, y);
        const Interval before = to.opposite().row(center, y);
        const std::int64_t first = std::max({left, after.left, before.left});
        const std::int64_t end = std::min({right, after.right, before.right});
        if (!inverted) {
            spans.add(y, first, end);
        } else if (first < end) {
            spans.add(y, left, first);
            spans.add(y, end, right);
        } else {
            spans.add(y, left, right);
        }
    });
    spans.flush();
}

} // namespace
} // namespace detail

using namespace detail;

void Painter::draw_rounded_rect(Rect area, std::int32_t radius, Ink ink, const Stroke& stroke) {
    radius <= 0 ? draw_rect(area, ink, stroke)
                : draw_rounded(context_, RoundedBox::rounded(area, radius), stroke.width, ink, stroke.blend);
}

void Painter::fill_rounded_rect(Rect area, std::int32_t radius, Ink ink, Blend blend) {
    radius <= 0 ? submit_box(context_, fill_kernel(context_.target, ink, blend), {area.x, area.y},
                             {area.right(), area.bottom()})
                : draw_rounded(context_, RoundedBox::rounded(area, radius), filled, ink, blend);
}

void Painter::draw_circle(Point center, std::int32_t radius, Ink ink, const Stroke& stroke) {
    const RoundedBox shape = RoundedBox::circle(center, radius);
    const FillKernel fill = fill_kernel(context_.target, ink, stroke.blend);
    if (const Area area = detail::clip(shape.first(), shape.end(), context_.bounds);
        stroke.width == 1 && stores_pixels(context_.target, fill) && !area.empty() && shape.is_all_of(area)) {
        const ThinCircle circle(fill.how, center, radius);
        return context_.recording == nullptr ? circle.paint(context_.target, area) : submit(context_, area, circle);
    }
    draw_rounded(context_, shape, stroke.width, ink, stroke.blend);
}

void Painter::fill_circle(Point center, std::int32_t radius, Ink ink, Blend blend) {
    draw_rounded(context_, RoundedBox::circle(center, radius), filled, ink, blend);
}

void Painter::draw_ellipse(Rect bounds, Ink ink, const Stroke& stroke) {
    draw_rounded(context_, RoundedBox::ellipse(bounds), stroke.width, ink, stroke.blend);
}

void Painter::fill_ellipse(Rect bounds, Ink ink, Blend blend) {
    draw_rounded(context_, RoundedBox::ellipse(bounds), filled, ink, blend);
}

void Painter::draw_arc(Rect bounds, Angles angles, Ink ink, const Stroke& stroke) {
    draw_sector(context_, bounds, angles, stroke.width, ink, stroke.blend);
}

void Painter::fill_pie(Rect bounds, Angles angles, Ink ink, Blend blend) {
    draw_sector(context_, bounds, angles, filled, ink, blend);
}

} // namespace blitloom
