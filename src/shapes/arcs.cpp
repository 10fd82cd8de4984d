// Arcs and pies: the spans of an ellipse, cut by two half planes.

#include <blitloom/painter.hpp>

#include "draw/misuse.hpp"
#include "shapes/rounded_box.hpp"

#include <numbers>

namespace blitloom {
namespace detail {
namespace {

/// The pixels of a row from `left` up to `right`. The default is all of any row.
struct Interval {
    std::int64_t left = -filled * 4;
    std::int64_t right = filled * 4;
};

Interval overlap(Interval a, Interval b) {
    return {std::max(a.left, b.left), std::min(a.right, b.right)};
}

/// A direction, as a vector of whole numbers.
Offset direction_of(double degrees) {
    constexpr double unit = 1 << 28;
    const double radians = std::fmod(degrees, 360) * (std::numbers::pi / 180);
    return {std::llround(std::cos(radians) * unit), std::llround(std::sin(radians) * unit)};
}

/// The half plane that starts at a ray from a centre and goes on clockwise, row by row. A pixel whose centre is on its
/// edge counts as lying a little to the right and a very little lower, so the opposite half has exactly the others.
class HalfPlane {
public:
    /// `center` is doubled, to be whole.
    HalfPlane(Offset center, Offset ray, std::int64_t first_row)
        : ray_(ray), center_x_(center.x), rise_(2 * first_row + 1 - center.y) {
        const std::int64_t slope = ray.y > 0 ? -ray.x : ray.x;
        to_center_ = Stepper(0, 2 * slope, rise_ >> 1, slope * (rise_ & 1), std::max<std::int64_t>(std::abs(ray.y), 1));
    }

    /// Its pixels in the next row.
    Interval next_row() {
        // The first pixel whose centre is on the edge or right of it.
        const std::int64_t edge = (center_x_ - to_center_.value()) >> 1;
        const bool lower = rise_ >= 0;
        to_center_.step();
        rise_ += 2;
        if (ray_.y == 0) {
            return lower == (ray_.x > 0) ? Interval{} : Interval{0, 0};
        }
        return ray_.y > 0 ? Interval{.right = edge} : Interval{.left = edge};
    }

private:
    Offset ray_;
    std::int64_t center_x_;
    /// From the centre down to the row, and from the edge in that row across to the centre. Both are doubled.
    std::int64_t rise_;
    Stepper to_center_;
};

[[gnu::flatten]] void draw_sector(Context& context, Rect bounds, Angles angles, std::int64_t thickness, Ink ink,
                                  Blend blend) {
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
    const Offset from = direction_of(inverted == (angles.sweep < 0) ? start : start + angles.sweep);
    const Offset to = direction_of(inverted == (angles.sweep < 0) ? start + angles.sweep : start);
    const Offset center{bounds.x + bounds.right(), bounds.y + bounds.bottom()};
    HalfPlane after_start(center, from, area.y());
    HalfPlane before_end(center, {-to.x, -to.y}, area.y());
    std::int32_t next_row = area.y();
    Interval sector;
    SpanWriter spans(context, fill, area);
    shape.trace(thickness, area.y(), area.box().bottom, [&](std::int32_t y, std::int64_t left, std::int64_t right) {
        if (y == next_row) {
            ++next_row;
            sector = overlap(after_start.next_row(), before_end.next_row());
        }
        const auto [first, end] = overlap({left, right}, sector);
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

void Painter::draw_arc(Rect bounds, Angles angles, Ink ink, const Stroke& stroke) {
    draw_sector(context_, bounds, angles, stroke.width, ink, stroke.blend);
}

void Painter::fill_pie(Rect bounds, Angles angles, Ink ink, Blend blend) {
    draw_sector(context_, bounds, angles, filled, ink, blend);
}

} // namespace blitloom
