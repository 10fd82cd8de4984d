/* Clip lists. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_REGION_H
#define BLITLOOM_C_REGION_H

#include <blitloom/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Any set of pixels. */
typedef struct BlitloomRegion BlitloomRegion;

/** The union of any rectangles: overlapping, empty or huge. `rects` may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_region_create(const BlitloomRect* rects, size_t count, BlitloomRegion** region);
BLITLOOM_API void blitloom_region_destroy(BlitloomRegion* region);

/** These change `region`. `other` may be the same handle. */
BLITLOOM_API BlitloomStatus blitloom_region_unite(BlitloomRegion* region, const BlitloomRegion* other);
BLITLOOM_API BlitloomStatus blitloom_region_intersect(BlitloomRegion* region, const BlitloomRegion* other);
BLITLOOM_API BlitloomStatus blitloom_region_subtract(BlitloomRegion* region, const BlitloomRegion* other);
BLITLOOM_API BlitloomStatus blitloom_region_translate(BlitloomRegion* region, int64_t dx, int64_t dy);

BLITLOOM_API BlitloomStatus blitloom_region_contains(const BlitloomRegion* region, int32_t x, int32_t y, bool* inside);
/** The smallest box around it, or zeros when it is empty. */
BLITLOOM_API BlitloomStatus blitloom_region_bounds(const BlitloomRegion* region, BlitloomBox* bounds);
/** Its boxes, in bands from the top down. The first `capacity` go to `boxes`, which may be NULL when that is 0, and
 * `count` receives how many there are in all. */
BLITLOOM_API BlitloomStatus blitloom_region_boxes(const BlitloomRegion* region, BlitloomBox* boxes, size_t capacity,
                                                  size_t* count);

#ifdef __cplusplus
}
#endif

#endif
