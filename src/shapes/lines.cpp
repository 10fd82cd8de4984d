// Lines with a width, and chains of lines.

#include <blitloom/painter.hpp>

#include "shapes/bit_row.hpp"
#include "shapes/bounds.hpp"
#include "shapes/oval.hpp"
#include "shapes/scratch.hpp"
#include "shapes/thin_line.hpp"

namespace blitloom {
namespace detail {
namespace {

Area clip_stroke(std::span<const Point> points, std::int32_t width, const Box& bounds) {
    return clip_around(points, width / 2, width - width / 2, bounds);
}

/// The pixels whose centres lie within half a width of a line. With an even width, the line runs half a pixel further
/// up and left, so that it is that many pixels wide.
///
/// Going down either side, the edge is the cap at the upper end, then a straight line, then the cap at the lower end.
/// Distances are doubled here, to be whole.
class WideLine {
public:
    WideLine(Point from, Point to, std::int32_t width) : cap_(width, width), even_(1 - width % 2) {
        const bool reversed = to.y < from.y || (to.y == from.y && to.x < from.x);
        start_ = reversed ? to : from;
        dx_ = (std::int64_t{to.x} - from.x) * (reversed ? -1 : 1);
        dy_ = std::abs(std::int64_t{to.y} - from.y);
    }

    /// Calls `add(y, left, right)` for each row of an area that it spans.
    template <class Add>
    void trace(const Area& area, Add add) const {
        const std::int64_t first_row = std::int64_t{area.y()} - start_.y;
        Side left = side(-1, first_row);
        Side right = side(1, first_row);
        for (std::int32_t y = area.y(); y < area.box().bottom; ++y) {
            const std::int64_t rise = 2 * (std::int64_t{y} - start_.y) + even_;
            add(y, edge(left, -1, rise), edge(right, 1, rise));
            left.straight.step();
            right.straight.step();
        }
    }

private:
    struct Side {
        /// The last rise at which the edge is the upper cap.
        std::int64_t cap_end;
        Stepper straight;
    };

    /// `sign` is -1 for the left and 1 for the right.
    [[nodiscard]] Side side(int sign, std::int64_t first_row) const {
        if (dy_ == 0) {
            return {-sign * (cap_.width() + 1), Stepper(0, 0, 0, 0, 1)};
        }
        const auto width = static_cast<std::uint64_t>(cap_.width());
        const auto dx = static_cast<std::uint64_t>(std::abs(dx_));
        const auto dy = static_cast<std::uint64_t>(dy_);
        const auto length_squared_times = [&](std::uint64_t n) { return Wide::square(n * dx) + Wide::square(n * dy); };
        const auto real = [](std::uint64_t n) { return static_cast<double>(n); };
        const double length = std::sqrt(real(dx) * real(dx) + real(dy) * real(dy));
        // How far below or above an end the side touches its cap, and the largest cross product inside the sides.
        const auto touch = static_cast<std::int64_t>(largest_where(real(width * dx) / length, [&](std::uint64_t n) {
            return length_squared_times(n) <= Wide::square(width * dx);
        }));
        const Wide most = length_squared_times(width);
        const std::uint64_t cross =
            largest_where(real(width) * length, [&](std::uint64_t n) { return Wide::square(n) <= most; });

        const std::uint64_t whole = cross / (2 * dy);
        const auto part = static_cast<std::int64_t>(cross % (2 * dy));
        const auto x = static_cast<std::uint64_t>(std::int64_t{start_.x});
        const std::int64_t bias = even_ * (dx_ - dy_) + sign * part + 2 * dy_ - (sign < 0 ? 1 : 0);
        return {sign * dx_ > 0 ? -touch - 1 : touch,
                Stepper(sign < 0 ? x - whole : x + whole, 2 * dx_, first_row, bias, 2 * dy_)};
    }

    [[nodiscard]] std::int64_t edge(const Side& side, int sign, std::int64_t rise) const {
        const bool lower = rise > side.cap_end;
        if (lower && rise <= side.cap_end + 2 * dy_) {
            return side.straight.value();
        }
        const std::int64_t width = cap_.width();
        const std::int64_t inset = cap_.inset((width - 1 - std::abs(rise - (lower ? 2 * dy_ : 0))) / 2);
        return start_.x + (lower ? dx_ : 0) - width / 2 + (sign < 0 ? inset : width - inset);
    }

    Oval cap_;
    std::int64_t even_;
    Point start_;
    std::int64_t dx_;
    std::int64_t dy_;
};

void submit_line(Context& context, const FillKernel& fill, Point from, Point to, const Stroke& stroke) {
    if (stroke.width == 1) {
        return submit_thin_line(context, fill, from, to, stroke.last_pixel);
    }
    if (const Area area = clip_stroke({{from, to}}, stroke.width, context.bounds); !area.empty()) {
        SpanWriter spans(context, fill, area);
        WideLine(from, to, stroke.width).trace(area, [&](std::int32_t y, std::int64_t left, std::int64_t right) {
            spans.add(y, left, right);
        });
        spans.flush();
    }
}

/// Calls `visit(from, to)` for each line of a chain. A chain of one point is a dot.
template <class Visit>
void for_each_line(std::span<const Point> points, bool closed, Visit visit) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        visit(points[i - 1], points[i]);
    }
    if (closed || points.size() == 1) {
        visit(points.back(), points.front());
    }
}

/// Marks the pixels of all the lines first, so that those which several share are changed once.
void submit_union(Context& context, const FillKernel& fill, std::span<const Point> points, bool closed,
                  const Stroke& stroke) {
    const Area area = clip_stroke(points, stroke.width, context.bounds);
    if (area.empty()) {
        return;
    }
    const auto row_words = static_cast<std::size_t>(BitPlane::columns_for(area.width()));
    const std::size_t count = row_words * static_cast<std::size_t>(area.height());
    Scratch<std::uint64_t, 512> words(context, count);
    std::fill_n(words.data(), count, 0);
    const auto row = [&](std::int32_t y) {
        return BitRow(words.data() + static_cast<std::size_t>(y - area.y()) * row_words);
    };
    const auto column = [&](std::int64_t x) {
        return static_cast<std::int32_t>(std::clamp<std::int64_t>(x - area.x(), 0, area.width()));
    };
    const auto mark = [&](std::int32_t y, std::int64_t left, std::int64_t right) {
        row(y).set(column(left), column(right));
    };
    for_each_line(points, closed, [&](Point from, Point to) {
        if (stroke.width == 1) {
            ThinLine(from, to, stroke.last_pixel).trace(area.box(), mark);
        } else if (const Area part = clip_stroke({{from, to}}, stroke.width, area.box()); !part.empty()) {
            WideLine(from, to, stroke.width).trace(part, mark);
        }
    });

    SpanWriter spans(context, fill, area);
    for (std::int32_t y = area.y(); y < area.box().bottom; ++y) {
        for (std::int32_t left = row(y).find(true, 0, area.width()); left < area.width();) {
            const std::int32_t right = row(y).find(false, left, area.width());
            spans.add(y, area.x() + left, area.x() + right);
            left = row(y).find(true, right, area.width());
        }
    }
    spans.flush();
}

void draw_chain(Context& context, std::span<const Point> points, bool closed, Ink ink, const Stroke& stroke) {
    const FillKernel fill = fill_kernel(context.target, ink, stroke.blend);
    if (points.empty() || stroke.width <= 0) {
        return;
    }
    if (fill.occludes) {
        // Storing a pixel twice is the same as storing it once.
        for_each_line(points, closed, [&](Point from, Point to) { submit_line(context, fill, from, to, stroke); });
    } else {
        submit_union(context, fill, points, closed, stroke);
    }
}

} // namespace
} // namespace detail

using namespace detail;

void Painter::draw_line(Point from, Point to, Ink ink, const Stroke& stroke) {
    const FillKernel fill = fill_kernel(context_.target, ink, stroke.blend);
    if (stroke.width > 0) {
        submit_line(context_, fill, from, to, stroke);
    }
}

void Painter::draw_polyline(std::span<const Point> points, Ink ink, const Stroke& stroke) {
    draw_chain(context_, points, false, ink, stroke);
}

void Painter::draw_polygon(std::span<const Point> corners, Ink ink, const Stroke& stroke) {
    draw_chain(context_, corners, true, ink, {.width = stroke.width, .blend = stroke.blend});
}

} // namespace blitloom
