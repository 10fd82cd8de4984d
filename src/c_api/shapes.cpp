#include "c_api/ink.hpp"
#include "c_api/options.hpp"

struct BlitloomNineSlice {
    blitloom::NineSlice panel;
};

namespace blitloom::c_api {
namespace {

/// Runs `draw(painter, ink, stroke)`.
template <class Draw>
[[gnu::always_inline]] inline BlitloomStatus with_pen(BlitloomPainter* painter, const BlitloomPen* given, Draw draw) {
    return guard([&] {
        const BlitloomPen& pen = need(given, "the pen");
        draw(get(painter), get(pen.ink).value_or(white),
             Stroke{pen.width != 0 ? pen.width : 1, get_blend(pen.blend), !pen.omit_last_pixel});
    });
}

} // namespace

extern "C" {

BLITLOOM_API BlitloomStatus blitloom_draw_points(BlitloomPainter* painter, const BlitloomPoint* points, size_t count,
                                                 const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.draw_points(need_points(points, count, "the pointer to the points"), ink, how.blend);
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_line(BlitloomPainter* painter, BlitloomPoint from, BlitloomPoint to,
                                               const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.draw_line(get(from), get(to), ink, how); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_polyline(BlitloomPainter* painter, const BlitloomPoint* points, size_t count,
                                                   const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.draw_polyline(need_points(points, count, "the pointer to the points"), ink, how);
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_polygon(BlitloomPainter* painter, const BlitloomPoint* corners, size_t count,
                                                  const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.draw_polygon(need_points(corners, count, "the pointer to the points"), ink, how);
    });
}

BLITLOOM_API BlitloomStatus blitloom_fill_polygon(BlitloomPainter* painter, const BlitloomPoint* corners, size_t count,
                                                  const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.fill_polygon(need_points(corners, count, "the pointer to the points"), ink, how.blend,
                        pen->nonzero ? FillRule::nonzero : FillRule::even_odd);
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_rect(BlitloomPainter* painter, BlitloomRect area, const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) { on.draw_rect(get(area), ink, how); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_rounded_rect(BlitloomPainter* painter, BlitloomRect area, int32_t radius,
                                                       const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.draw_rounded_rect(get(area), radius, ink, how); });
}

BLITLOOM_API BlitloomStatus blitloom_fill_rounded_rect(BlitloomPainter* painter, BlitloomRect area, int32_t radius,
                                                       const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.fill_rounded_rect(get(area), radius, ink, how.blend); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_circle(BlitloomPainter* painter, BlitloomPoint center, int32_t radius,
                                                 const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.draw_circle(get(center), radius, ink, how); });
}

BLITLOOM_API BlitloomStatus blitloom_fill_circle(BlitloomPainter* painter, BlitloomPoint center, int32_t radius,
                                                 const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.fill_circle(get(center), radius, ink, how.blend); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_ellipse(BlitloomPainter* painter, BlitloomRect bounds,
                                                  const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) { on.draw_ellipse(get(bounds), ink, how); });
}

BLITLOOM_API BlitloomStatus blitloom_fill_ellipse(BlitloomPainter* painter, BlitloomRect bounds,
                                                  const BlitloomPen* pen) {
    return with_pen(painter, pen,
                    [&](Painter& on, Ink ink, Stroke how) { on.fill_ellipse(get(bounds), ink, how.blend); });
}

BLITLOOM_API BlitloomStatus blitloom_draw_arc(BlitloomPainter* painter, BlitloomRect bounds, double start, double sweep,
                                              const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.draw_arc(get(bounds), {start, sweep}, ink, how);
    });
}

BLITLOOM_API BlitloomStatus blitloom_fill_pie(BlitloomPainter* painter, BlitloomRect bounds, double start, double sweep,
                                              const BlitloomPen* pen) {
    return with_pen(painter, pen, [&](Painter& on, Ink ink, Stroke how) {
        on.fill_pie(get(bounds), {start, sweep}, ink, how.blend);
    });
}

BLITLOOM_API BlitloomStatus blitloom_flood_fill(BlitloomPainter* canvas, BlitloomPoint start, const BlitloomPen* pen,
                                                const BlitloomFloodOptions* options, BlitloomRect* flooded) {
    return with_pen(canvas, pen, [&](Painter& /*on*/, Ink ink, Stroke how) {
        if (!canvas->canvas) {
            refuse("a flood fill", "needs a canvas, not a draw list");
        }
        const BlitloomFloodOptions given = options != nullptr ? *options : BlitloomFloodOptions{};
        offer(flooded,
              to_c(flood_fill(*canvas->canvas, get(start), ink, {get(given.border), given.diagonal, how.blend})));
    });
}

BLITLOOM_API BlitloomStatus blitloom_draw_tiled(BlitloomPainter* painter, const BlitloomSprite* sprite,
                                                BlitloomRect area, BlitloomPoint offset,
                                                const BlitloomDrawOptions* options) {
    return guard([&] { get(painter).draw_tiled(get(sprite), get(area), get(offset), options_or_plain(options)); });
}

BLITLOOM_API BlitloomStatus blitloom_nine_slice_create(const BlitloomSprite* sprite, BlitloomInsets borders,
                                                       bool stretch, BlitloomNineSlice** panel) {
    return create(panel, [&] {
        return NineSlice(get(sprite), {borders.left, borders.top, borders.right, borders.bottom},
                         stretch ? NineSlice::Fit::stretch : NineSlice::Fit::repeat);
    });
}

BLITLOOM_API void blitloom_nine_slice_destroy(BlitloomNineSlice* panel) {
    delete panel;
}

BLITLOOM_API BlitloomStatus blitloom_draw_nine_slice(BlitloomPainter* painter, const BlitloomNineSlice* panel,
                                                     BlitloomRect area, const BlitloomDrawOptions* options) {
    return guard([&] { get(painter).draw(need(panel, "the panel").panel, get(area), options_or_plain(options)); });
}

} // extern "C"

} // namespace blitloom::c_api
