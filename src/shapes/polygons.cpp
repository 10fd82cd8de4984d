// Filled polygons, by a sweep down the visible rows that keeps the edges which cross each in order.

#include <blitloom/painter.hpp>

#include "draw/misuse.hpp"
#include "shapes/bounds.hpp"
#include "shapes/exact.hpp"
#include "shapes/scratch.hpp"
#include "shapes/spans.hpp"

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
            const std::int64_t dy = std::int64_t{lower.y} - upper.y;
            *out++ = {Stepper(static_cast<std::uint64_t>(std::int64_t{upper.x}), std::int64_t{lower.x} - upper.x,
                              std::int64_t{top} - upper.y, dy - 1, dy),
                      top, bottom, down ? 1 : -1};
        }
        previous = corner;
    }
    return out;
}

/// Rows that just two edges cross, as in every convex polygon. Either rule fills what lies between them.
void sweep_pair(Edge& a, Edge& b, std::int32_t top, std::int32_t bottom, SpanWriter& spans) {
    Stepper one = a.x;
    Stepper other = b.x;
    for (std::int32_t y = top; y < bottom; ++y) {
        spans.add(y, std::min(one.value(), other.value()), std::max(one.value(), other.value()));
        one.step();
        other.step();
    }
    a.x = one;
    b.x = other;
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

} // namespace
} // namespace detail

using namespace detail;

void Painter::fill_polygon(std::span<const Point> corners, Ink ink, Blend blend, FillRule rule) {
    const FillKernel fill = fill_kernel(context_.target, ink, blend);
    if (rule > FillRule::nonzero) {
        refuse(ErrorCode::invalid_argument, "a polygon has an unknown fill rule");
    }
    const Area area = corners.empty() ? Area{} : clip_around(corners, 0, 0, context_.bounds);
    if (area.empty()) {
        return;
    }
    Scratch<Edge, 64> edges(context_, corners.size());
    Edge* const end = find_edges(corners, area, edges.data());
    std::sort(edges.data(), end, [](const Edge& a, const Edge& b) { return a.top < b.top; });

    // The edges from `active` up to `waiting` cross row y. Those before them have ended.
    Edge* active = edges.data();
    Edge* waiting = active;
    SpanWriter spans(context_, fill, area);
    for (std::int32_t y = area.y(); active != end;) {
        waiting = std::find_if(waiting, end, [y](const Edge& edge) { return edge.top > y; });
        std::int32_t next = waiting == end ? area.box().bottom : waiting->top;
        std::for_each(active, waiting, [&](const Edge& edge) { next = std::min(next, edge.bottom); });
        waiting - active == 2 ? sweep_pair(active[0], active[1], y, next, spans)
                              : sweep({active, waiting}, rule, y, next, spans);
        y = next;
        active = std::remove_if(std::reverse_iterator(waiting), std::reverse_iterator(active), [y](const Edge& edge) {
                     return edge.bottom == y;
                 }).base();
    }
    spans.flush();
}

} // namespace blitloom
