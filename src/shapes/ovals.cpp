// Rounded rectangles, discs and ellipses.

#include <blitloom/painter.hpp>

#include "shapes/rounded_box.hpp"
#include "shapes/thin_line.hpp"

namespace blitloom {
namespace detail {
namespace {

/// The rows of an outline from `first` to `end` that have only its two sides.
[[gnu::noinline]] void submit_sides(Context& context, const FillKernel& fill, Offset first, Offset end,
                                    std::int64_t thickness) {
    if (2 * thickness >= end.x - first.x) {
        return submit_box(context, fill, first, end);
    }
    for (const std::int64_t left : {first.x, end.x - thickness}) {
        const Area side = clip({left, first.y}, {left + thickness, end.y}, context.bounds);
        side.width() == 1
            ? submit_thin_line(context, fill, {side.x(), side.y()}, {side.x(), side.box().bottom - 1}, true)
            : submit_box(context, fill, {left, first.y}, {left + thickness, end.y});
    }
}

} // namespace

[[gnu::noinline, gnu::flatten]] void draw_rounded(Context& context, const RoundedBox& shape, std::int64_t thickness,
                                                  Ink ink, Blend blend) {
    const FillKernel fill = fill_kernel(context.target, ink, blend);
    const Area area = clip(shape.first(), shape.end(), context.bounds);
    if (area.empty() || thickness <= 0) {
        return;
    }
    constexpr std::size_t most_rows = 256;
    if (const auto rows = static_cast<std::size_t>(area.height());
        rows <= most_rows && !shape.has_hole(thickness) && shape.is_whole_in(area)) {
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

void Painter::fill_circle(Point center, std::int32_t radius, Ink ink, Blend blend) {
    draw_rounded(context_, RoundedBox::circle(center, radius), filled, ink, blend);
}

void Painter::draw_ellipse(Rect bounds, Ink ink, const Stroke& stroke) {
    draw_rounded(context_, RoundedBox::ellipse(bounds), stroke.width, ink, stroke.blend);
}

void Painter::fill_ellipse(Rect bounds, Ink ink, Blend blend) {
    draw_rounded(context_, RoundedBox::ellipse(bounds), filled, ink, blend);
}

} // namespace blitloom
