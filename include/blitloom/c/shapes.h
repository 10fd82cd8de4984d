/* Points, lines, shapes, flood fill and panels. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_SHAPES_H
#define BLITLOOM_C_SHAPES_H

#include <blitloom/c/painter.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t BlitloomInkKind;
enum {
    /** Not given. A shape is then white, and so are letters. */
    BLITLOOM_INK_NONE,
    /** `value` is a raw pixel, such as an index. */
    BLITLOOM_INK_PIXEL,
    /** `value` is an opaque colour, 0xRRGGBB. */
    BLITLOOM_INK_RGB,
    /** `value` is a colour with its alpha, 0xAARRGGBB, not premultiplied. */
    BLITLOOM_INK_ARGB
};

/** What a shape or a text is drawn in, such as `{BLITLOOM_INK_RGB, 0xff8000}`. An indexed target takes only pixels. */
typedef struct BlitloomInk {
    BlitloomInkKind kind;
    uint32_t value;
} BlitloomInk;

/** How a shape is drawn. It has hard edges, and changes each pixel once. */
typedef struct BlitloomPen {
    BlitloomInk ink;
    BlitloomBlend blend;
    /** Of a line or an outline, where 0 means 1. Lines and polygons spread to both sides, and other outlines inward. */
    int32_t width;
    /** Whether a line or polyline of width 1 leaves out its last pixel. */
    bool omit_last_pixel;
    /** Whether a filled polygon follows the nonzero rule, and not the even-odd one. */
    bool nonzero;
} BlitloomPen;

/* A `draw` is the line around a shape, and a `fill` its inside. A point is the centre of that pixel. */

BLITLOOM_API BlitloomStatus blitloom_draw_points(BlitloomPainter* painter, const BlitloomPoint* points, size_t count,
                                                 const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_line(BlitloomPainter* painter, BlitloomPoint from, BlitloomPoint to,
                                               const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_polyline(BlitloomPainter* painter, const BlitloomPoint* points, size_t count,
                                                   const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_polygon(BlitloomPainter* painter, const BlitloomPoint* corners, size_t count,
                                                  const BlitloomPen* pen);
/** Pixels on its left and top edges are inside, and those on the others are not. */
BLITLOOM_API BlitloomStatus blitloom_fill_polygon(BlitloomPainter* painter, const BlitloomPoint* corners, size_t count,
                                                  const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_rect(BlitloomPainter* painter, BlitloomRect area, const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_rounded_rect(BlitloomPainter* painter, BlitloomRect area, int32_t radius,
                                                       const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_fill_rounded_rect(BlitloomPainter* painter, BlitloomRect area, int32_t radius,
                                                       const BlitloomPen* pen);
/** A circle is `2 * radius + 1` pixels across. */
BLITLOOM_API BlitloomStatus blitloom_draw_circle(BlitloomPainter* painter, BlitloomPoint center, int32_t radius,
                                                 const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_fill_circle(BlitloomPainter* painter, BlitloomPoint center, int32_t radius,
                                                 const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_draw_ellipse(BlitloomPainter* painter, BlitloomRect bounds,
                                                  const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_fill_ellipse(BlitloomPainter* painter, BlitloomRect bounds,
                                                  const BlitloomPen* pen);
/** Parts of an ellipse. Angles are in degrees, clockwise from the right. */
BLITLOOM_API BlitloomStatus blitloom_draw_arc(BlitloomPainter* painter, BlitloomRect bounds, double start, double sweep,
                                              const BlitloomPen* pen);
BLITLOOM_API BlitloomStatus blitloom_fill_pie(BlitloomPainter* painter, BlitloomRect bounds, double start, double sweep,
                                              const BlitloomPen* pen);

typedef struct BlitloomFloodOptions {
    /** Spreads up to pixels of this value. Without it, it spreads over the pixels that equal the first. */
    BlitloomInk border;
    /** Whether it also passes between pixels that touch only at a corner. */
    bool diagonal;
} BlitloomFloodOptions;

/** Fills the pixels that are connected to `start`, on a canvas only. `options` may be NULL, and so may `flooded`, which
 * receives a rectangle around them. */
BLITLOOM_API BlitloomStatus blitloom_flood_fill(BlitloomPainter* canvas, BlitloomPoint start, const BlitloomPen* pen,
                                                const BlitloomFloodOptions* options, BlitloomRect* flooded);

/** Repeats a sprite over an area, with one copy's corner `offset` from the area's. `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_draw_tiled(BlitloomPainter* painter, const BlitloomSprite* sprite,
                                                BlitloomRect area, BlitloomPoint offset,
                                                const BlitloomDrawOptions* options);

/** A panel that is drawn at any size. Its corners stay as they are, and its sides and middle repeat or stretch. */
typedef struct BlitloomNineSlice BlitloomNineSlice;

typedef struct BlitloomInsets {
    int32_t left, top, right, bottom;
} BlitloomInsets;

BLITLOOM_API BlitloomStatus blitloom_nine_slice_create(const BlitloomSprite* sprite, BlitloomInsets borders,
                                                       bool stretch, BlitloomNineSlice** panel);
BLITLOOM_API void blitloom_nine_slice_destroy(BlitloomNineSlice* panel);
/** `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_draw_nine_slice(BlitloomPainter* painter, const BlitloomNineSlice* panel,
                                                     BlitloomRect area, const BlitloomDrawOptions* options);

#ifdef __cplusplus
}
#endif

#endif
