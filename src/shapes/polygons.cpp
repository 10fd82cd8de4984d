// Filled polygons, by a sweep down the visible rows that keeps the edges which cross each in order. Most
// polygons, and all convex ones, have only a left and a right side, and need no such list.

#include <blitloom/painter.hpp>

#include "draw/misuse.hpp"
#include "shapes/bounds.hpp"
#include "shapes/exact.hpp"
#include "shapes/scratch.hpp"
#include "shapes/spans.hpp"

#include <optional>

namespace blitloom {
namespace detail {
namespace {

struct Edge {
    /// The first pixel whose centre is on the edge or right of it.
    Stepper x;
    /// The visible rows that it crosses.
    std::int32_t top;
    std::int32_t bottom;
    /// 1 if it runs down, and -1 if up.
    std::int32_t winding;
};

/// Follows Edge::x from row y on, which lies from the upper end up to the lower.
Stepper follow_edge(Point upper, Point lower, std::int32_t y) {
    const std::int64_t dy = std::int64_t{lower.y} - upper.y;
    return {static_cast<std::uint64_t>(std::int64_t{upper.x}), std::int64_t{lower.x} - upper.x,
            std::int64_t{y} - upper.y, dy - 1, dy};
}

/// Returns the end of the edges that it has written.
Edge* find_edges(std::span<const Point> corners, const Area& area, Edge* out) {
    Point previous = corners.back();
    for (const Point corner : corners) {
        const bool down = previous.y < corner.y;
        const Point upper = down ? previous : corner;
        const Point lower = down ? corner : previous;
        const std::int32_t top = std::max(upper.y, area.y());
        const std::int32_t bottom = std::min(lower.y, area.box().bottom);
        if (top < bottom) {
            *out++ = {follow_edge(upper, lower, top), top, bottom, down ? 1 : -1};
        }
        previous = corner;
    }
    return out;
}

/// Rows that just two edges cross. Either rule fills what lies between them.
void sweep_pair(Stepper& a, Stepper& b, std::int32_t top, std::int32_t bottom, SpanWriter& spans) {
    Stepper one = a;
    Stepper other = b;
    for (std::int32_t y = top; y < bottom; ++y) {
        spans.add(y, std::min(one.value(), other.value()), std::max(one.value(), other.value()));
        one.step();
        other.step();
    }
    a = one;
    b = other;
}

void sweep(std::span<Edge> edges, FillRule rule, std::int32_t top, std::int32_t bottom, SpanWriter& spans) {
    const auto further_left = [](const Edge& a, const Edge& b) { return a.x.value() < b.x.value(); };
    const std::int32_t counted_bits = rule == FillRule::even_odd ? 1 : -1;
    for (std::int32_t y = top; y < bottom; ++y) {
        if (!std::is_sorted(edges.begin(), edges.end(), further_left)) {
            std::sort(edges.begin(), edges.end(), further_left);
        }
        std::int32_t winding = 0;
        std::int64_t left = 0;
        for (Edge& edge : edges) {
            left = (winding & counted_bits) == 0 ? edge.x.value() : left;
            winding += edge.winding;
            if ((winding & counted_bits) == 0) {
                spans.add(y, left, edge.x.value());
            }
            edge.x.step();
        }
    }
}

[[gnu::noinline, gnu::flatten]] void sweep_any(Context& context, std::span<const Point> corners, FillRule rule,
                                               const Area& area, SpanWriter& spans) {
    Scratch<Edge, 64> edges(context, corners.size());
    Edge* const end = find_edges(corners, area, edges.data());
    std::sort(edges.data(), end, [](const Edge& a, const Edge& b) { return a.top < b.top; });

    // The edges from `active` up to `waiting` cross row y. Those before them have ended.
    Edge* active = edges.data();
    Edge* waiting = active;
    for (std::int32_t y = area.y(); active != end;) {
        waiting = std::find_if(waiting, end, [y](const Edge& edge) { return edge.top > y; });
        std::int32_t next = waiting == end ? area.box().bottom : waiting->top;
        std::for_each(active, waiting, [&](const Edge& edge) { next = std::min(next, edge.bottom); });
        waiting - active == 2 ? sweep_pair(active[0].x, active[1].x, y, next, spans)
                              : sweep({active, waiting}, rule, y, next, spans);
        y = next;
        active = std::remove_if(std::reverse_iterator(waiting), std::reverse_iterator(active), [y](const Edge& edge) {
                     return edge.bottom == y;
                 }).base();
    }
}

/// The topmost corner, if the outline runs down from there and then back up, with no other turn.
std::optional<std::size_t> only_peak(std::span<const Point> corners) {
    std::size_t peak = 0;
    std::size_t peaks = 0;
    // A level edge keeps the direction of the one before it, so the first lap is only to find that of the last.
    std::int32_t previous = corners.back().y;
    bool rising = false;
    for (const bool counts : {false, true}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::int32_t y = corners[i].y;
            const bool past_peak = counts & rising & (y > previous);
            peak = past_peak ? i : peak;
            peaks += past_peak ? 1 : 0;
            rising = (y < previous) | (rising & (y == previous));
            previous = y;
        }
    }
    return peaks == 1 ? std::optional((peak == 0 ? corners.size() : peak) - 1) : std::nullopt;
}

/// The edges on one way down from such a peak.
class Side {
public:
    /// `step` is 1 to go forward through the corners, and one less than their number to go back.
    Side(std::span<const Point> corners, std::size_t peak, std::size_t step)
        : corners_(corners), lower_(peak), step_(step) {}

    /// Of the present edge.
    [[nodiscard]] std::int32_t bottom() const { return corners_[lower_].y; }

    /// Moves on to the edge that crosses a row, which is not above bottom().
    Stepper edge_at(std::int32_t y) {
        Point upper;
        do {
            upper = corners_[lower_];
            lower_ += step_;
            lower_ -= lower_ >= corners_.size() ? corners_.size() : 0;
        } while (bottom() <= y);
        return follow_edge(upper, corners_[lower_], y);
    }

private:
    std::span<const Point> corners_;
    std::size_t lower_;
    std::size_t step_;
};

void sweep_two_sides(std::span<const Point> corners, std::size_t peak, const Area& area, SpanWriter& spans) {
    Side forward(corners, peak, 1);
    Side backward(corners, peak, corners.size() - 1);
    Stepper one = forward.edge_at(area.y());
    Stepper other = backward.edge_at(area.y());
    for (std::int32_t y = area.y();;) {
        const std::int32_t next = std::min({forward.bottom(), backward.bottom(), area.box().bottom});
        sweep_pair(one, other, y, next, spans);
        y = next;
        if (y == area.box().bottom) {
            return;
        }
        if (forward.bottom() == y) {
            one = forward.edge_at(y);
        }
        if (backward.bottom() == y) {
            other = backward.edge_at(y);
        }
    }
}

} // namespace
} // namespace detail

using namespace detail;

[[gnu::flatten]] void Painter::fill_polygon(std::span<const Point> corners, Ink ink, Blend blend, FillRule rule) {
    const FillKernel fill = fill_kernel(context_.target, ink, blend);
    if (rule > FillRule::nonzero) {
        refuse(ErrorCode::invalid_argument, "a polygon has an unknown fill rule");
    }
    const Area area = corners.empty() ? Area{} : clip_around(corners, 0, 0, context_.bounds);
    if (area.empty()) {
        return;
    }
    SpanWriter spans(context_, fill, area);
    if (const std::optional<std::size_t> peak = only_peak(corners)) {
        sweep_two_sides(corners, *peak, area, spans);
    } else {
        sweep_any(context_, corners, rule, area, spans);
    }
    spans.flush();
}

} // namespace blitloom
