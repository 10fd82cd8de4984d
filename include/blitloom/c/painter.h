/* Canvases, draw lists, clips and draws. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_PAINTER_H
#define BLITLOOM_C_PAINTER_H

#include <blitloom/c/image.h>
#include <blitloom/c/region.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A canvas or a draw list. It keeps its target's pixels alive, and one thread uses it at a time. */
typedef struct BlitloomPainter BlitloomPainter;

/** A painter that draws at once. */
BLITLOOM_API BlitloomStatus blitloom_canvas_create(BlitloomImage* target, BlitloomPainter** painter);
/** A painter that records a frame, and draws it faster in blitloom_painter_run(). Whatever the draws name may be
 * changed or destroyed before that, except for the pixels of images, which are read then. 0 threads is one for each
 * core. */
BLITLOOM_API BlitloomStatus blitloom_draw_list_create(BlitloomImage* target, int32_t threads,
                                                      BlitloomPainter** painter);
/** Draws that were never run are dropped. */
BLITLOOM_API void blitloom_painter_destroy(BlitloomPainter* painter);
/** Makes a list's recorded draws and forgets them. A canvas has none, so the same code serves both. */
BLITLOOM_API BlitloomStatus blitloom_painter_run(BlitloomPainter* painter);
/** Drops the clip and any recorded draws, and turns to another target. */
BLITLOOM_API BlitloomStatus blitloom_painter_reset(BlitloomPainter* painter, BlitloomImage* target);

/** Replace the clip, within any that are pushed. A region is copied. */
BLITLOOM_API BlitloomStatus blitloom_clip_to_rect(BlitloomPainter* painter, BlitloomRect boundary);
BLITLOOM_API BlitloomStatus blitloom_clip_to_region(BlitloomPainter* painter, const BlitloomRegion* region);
BLITLOOM_API BlitloomStatus blitloom_unclip(BlitloomPainter* painter);
/** Narrow the clip until the matching pop. */
BLITLOOM_API BlitloomStatus blitloom_push_clip_rect(BlitloomPainter* painter, BlitloomRect boundary);
BLITLOOM_API BlitloomStatus blitloom_push_clip_region(BlitloomPainter* painter, const BlitloomRegion* region);
BLITLOOM_API BlitloomStatus blitloom_pop_clip(BlitloomPainter* painter);
/** A new region of all that may be drawn on. */
BLITLOOM_API BlitloomStatus blitloom_get_clip(const BlitloomPainter* painter, BlitloomRegion** region);

/** Set everything inside the clip to a raw value, or to a colour. */
BLITLOOM_API BlitloomStatus blitloom_clear(BlitloomPainter* painter, uint32_t pixel);
BLITLOOM_API BlitloomStatus blitloom_clear_color(BlitloomPainter* painter, BlitloomColor color);
/** Sets pixels to a raw value. */
BLITLOOM_API BlitloomStatus blitloom_fill(BlitloomPainter* painter, BlitloomRect area, uint32_t pixel);
/** As if an image of that raw value were drawn with the blend. */
BLITLOOM_API BlitloomStatus blitloom_fill_blended(BlitloomPainter* painter, BlitloomRect area, uint32_t pixel,
                                                  BlitloomBlend blend);
/** Blends a colour onto a true-colour target. */
BLITLOOM_API BlitloomStatus blitloom_fill_color(BlitloomPainter* painter, BlitloomRect area, BlitloomColor color,
                                                BlitloomBlend blend);

/** The bits of BlitloomDrawOptions.use. */
enum {
    BLITLOOM_USE_KEY = 1,
    BLITLOOM_USE_TARGET_KEY = 2,
    BLITLOOM_USE_SIZE = 4,
    BLITLOOM_USE_PIVOT = 8,
    BLITLOOM_USE_TINT = 16,
    BLITLOOM_USE_OPACITY = 32,
    /** With these, `key` or `target_key` is a colour, 0xRRGGBB, whatever the format. */
    BLITLOOM_KEY_IS_COLOR = 64,
    BLITLOOM_TARGET_KEY_IS_COLOR = 128
};

/** The point (x, y) goes to (xx * x + xy * y + dx, yx * x + yy * y + dy). */
typedef struct BlitloomTransform {
    double xx, yx, xy, yy, dx, dy;
} BlitloomTransform;

typedef uint32_t BlitloomFilter;
enum { BLITLOOM_FILTER_NEAREST, BLITLOOM_FILTER_BILINEAR };

/** Everything here combines freely in one draw. */
typedef struct BlitloomDrawOptions {
    /** Switches on the six fields for which 0 is a value like any other. Setting one without its bit is an error. */
    uint32_t use;
    /** USE_KEY: source pixels of this raw value are not drawn. It replaces a sprite's own key. */
    uint32_t key;
    /** USE_TARGET_KEY: only target pixels of this raw value are drawn on. */
    uint32_t target_key;
    /** USE_SIZE: stretches the flipped source. */
    BlitloomSize size;
    /** USE_TINT: multiplies every channel. */
    BlitloomColor tint;
    /** USE_PIVOT: the point that stays still while it rotates, from the draw's position. The default is the centre. */
    BlitloomVec2 pivot;
    /** USE_OPACITY: from 0 to 255. */
    uint8_t opacity;

    BlitloomFlip flip;
    BlitloomBlend blend;
    /** Degrees clockwise. */
    double angle;
    /** For an indexed source, or NULL: 256 entries, with which index i is drawn as `remap[i]`. */
    const uint8_t* remap;
    /** For an indexed source, or NULL: replaces its own palette. */
    const BlitloomPalette* palette;
    /** NULL, or moves every point of the flipped, stretched and rotated picture. Its (0, 0) is the draw's position. */
    const BlitloomTransform* transform;
    BlitloomFilter filter;
    /** Blends every colour towards this one, as far as its alpha says. */
    BlitloomColor flash;
} BlitloomDrawOptions;

/** Draw with the top-left corner at (x, y), which may lie anywhere. `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_draw_sprite(BlitloomPainter* painter, const BlitloomSprite* sprite, int32_t x,
                                                 int32_t y, const BlitloomDrawOptions* options);
BLITLOOM_API BlitloomStatus blitloom_draw_image(BlitloomPainter* painter, const BlitloomImage* image, int32_t x,
                                                int32_t y, const BlitloomDrawOptions* options);

/** Draws one sprite at many places, faster than a call for each. */
BLITLOOM_API BlitloomStatus blitloom_draw_many(BlitloomPainter* painter, const BlitloomSprite* sprite,
                                               const BlitloomPoint* positions, size_t count,
                                               const BlitloomDrawOptions* options);

/** The arguments of one blitloom_draw_sprite(). */
typedef struct BlitloomDraw {
    const BlitloomSprite* sprite;
    int32_t x, y;
    const BlitloomDrawOptions* options;
} BlitloomDraw;

/** Makes many draws in order, for languages whose calls are dear. It stops at the first that fails. `done`, which may
 * be NULL, receives how many were made. `draws` may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_draw_batch(BlitloomPainter* painter, const BlitloomDraw* draws, size_t count,
                                                size_t* done);

/** Moves the pixels of `area` within it and the clip, on a canvas only. `exposed`, which may be NULL, receives a new
 * region of what has to be repainted. */
BLITLOOM_API BlitloomStatus blitloom_scroll(BlitloomPainter* canvas, BlitloomRect area, int32_t dx, int32_t dy,
                                            BlitloomRegion** exposed);

#ifdef __cplusplus
}
#endif

#endif
