/* Sprite sheets and animations. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_SHEET_H
#define BLITLOOM_C_SHEET_H

#include <blitloom/api.h>
#include <blitloom/c/file_source.h>
#include <blitloom/c/map.h>
#include <blitloom/c/painter.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t BlitloomDirection;
enum { BLITLOOM_FORWARD, BLITLOOM_REVERSE, BLITLOOM_PING_PONG, BLITLOOM_PING_PONG_REVERSE };

typedef struct BlitloomAnimationStep {
    uint32_t frame;
    /** 0 or less halts the animation on this frame. */
    int32_t milliseconds;
} BlitloomAnimationStep;

/** A timetable, which turns a time into the number of a frame. */
typedef struct BlitloomAnimation BlitloomAnimation;

/** It runs `passes` times from one end to the other, or with 0 for ever. */
BLITLOOM_API BlitloomStatus blitloom_animation_create(const BlitloomAnimationStep* steps, size_t count,
                                                      BlitloomDirection direction, uint32_t passes,
                                                      BlitloomAnimation** animation);
BLITLOOM_API void blitloom_animation_destroy(BlitloomAnimation* animation);
BLITLOOM_API BlitloomStatus blitloom_animation_frame_at(const BlitloomAnimation* animation, int64_t milliseconds,
                                                        uint32_t* frame);

typedef struct BlitloomAnimationInfo {
    /** They last as long as the animation. */
    const BlitloomAnimationStep* steps;
    size_t step_count;
    BlitloomDirection direction;
    uint32_t passes;
    /** The milliseconds of one round, and those until it comes to rest, or -1 if it never does. */
    int64_t period, end;
} BlitloomAnimationInfo;

BLITLOOM_API BlitloomStatus blitloom_animation_info(const BlitloomAnimation* animation, BlitloomAnimationInfo* info);

/** Frames, numbered from 0, with animations and slices by name. A name that it gives lasts until it is changed. */
typedef struct BlitloomSpriteSheet BlitloomSpriteSheet;

/** With no frames yet. */
BLITLOOM_API BlitloomStatus blitloom_sheet_create(BlitloomSpriteSheet** sheet);
/** Cuts one copy of a picture into frames, row by row. */
BLITLOOM_API BlitloomStatus blitloom_sheet_create_grid(const BlitloomImage* image, const BlitloomSheet* grid,
                                                       BlitloomSpriteSheet** sheet);
/** Reads an .aseprite file, a JSON atlas, an animated GIF or any other image. In these three, `source` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_sheet_load(const char* path, const BlitloomFileSource* source,
                                                BlitloomSpriteSheet** sheet);
/** The same for a file in memory. Errors call it `name`, and an atlas's images are looked for beside that. */
BLITLOOM_API BlitloomStatus blitloom_sheet_decode(const void* bytes, size_t size, const char* name,
                                                  const BlitloomFileSource* source, BlitloomSpriteSheet** sheet);
/** Reads an .aseprite file with only the layers of these names. */
BLITLOOM_API BlitloomStatus blitloom_sheet_load_layers(const char* path, const char* const* layers, size_t count,
                                                       const BlitloomFileSource* source, BlitloomSpriteSheet** sheet);
BLITLOOM_API void blitloom_sheet_destroy(BlitloomSpriteSheet* sheet);

typedef struct BlitloomSheetCounts {
    size_t frames, animations, slices;
} BlitloomSheetCounts;

BLITLOOM_API BlitloomStatus blitloom_sheet_counts(const BlitloomSpriteSheet* sheet, BlitloomSheetCounts* counts);

typedef struct BlitloomSheetFrame {
    /** May be NULL in a frame that is added. */
    const char* name;
    /** Where its sprite lies in the whole frame, and that frame's size, for which zeros mean the sprite's. */
    BlitloomPoint offset;
    BlitloomSize size;
    /** If `has_pivot`, the point of the whole frame that goes where it is drawn. */
    BlitloomVec2 pivot;
    bool has_pivot;
    /** In a frame that is added, 0 means 100. */
    int32_t milliseconds;
} BlitloomSheetFrame;

BLITLOOM_API BlitloomStatus blitloom_sheet_frame(const BlitloomSpriteSheet* sheet, uint32_t index,
                                                 BlitloomSheetFrame* frame);
/** A new handle on a frame's sprite, which shares the sheet's pixels and may outlive it. */
BLITLOOM_API BlitloomStatus blitloom_sheet_sprite(const BlitloomSpriteSheet* sheet, uint32_t index,
                                                  BlitloomSprite** sprite);
/** It is an error if there is no frame of that name. */
BLITLOOM_API BlitloomStatus blitloom_sheet_find_frame(const BlitloomSpriteSheet* sheet, const char* name,
                                                      uint32_t* index);
/** The frame that an animation shows this long after its start. With NULL for its name, all the frames go round. */
BLITLOOM_API BlitloomStatus blitloom_sheet_frame_at(const BlitloomSpriteSheet* sheet, const char* animation,
                                                    int64_t milliseconds, uint32_t* index);
/** Draws a whole frame, with its pivot or else its top-left corner at (x, y). `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_draw_frame(BlitloomPainter* painter, const BlitloomSpriteSheet* sheet,
                                                uint32_t index, int32_t x, int32_t y,
                                                const BlitloomDrawOptions* options);

/** Animations and slices are numbered in the order of their names. */
BLITLOOM_API BlitloomStatus blitloom_sheet_animation_name(const BlitloomSpriteSheet* sheet, size_t index,
                                                          const char** name);
/** A copy. */
BLITLOOM_API BlitloomStatus blitloom_sheet_animation(const BlitloomSpriteSheet* sheet, const char* name,
                                                     BlitloomAnimation** animation);

typedef struct BlitloomSlice {
    /** In the whole frame. It is empty if the slice is absent or hidden. */
    BlitloomRect bounds;
    /** The middle of a nine-slice panel, and a point. Both count from the corner of `bounds`. */
    BlitloomRect center;
    BlitloomPoint pivot;
    bool has_center, has_pivot;
} BlitloomSlice;

BLITLOOM_API BlitloomStatus blitloom_sheet_slice_name(const BlitloomSpriteSheet* sheet, size_t index,
                                                      const char** name);
BLITLOOM_API BlitloomStatus blitloom_sheet_slice(const BlitloomSpriteSheet* sheet, const char* name, uint32_t frame,
                                                 BlitloomSlice* slice);

/** `frame` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_sheet_add_frame(BlitloomSpriteSheet* sheet, const BlitloomSprite* sprite,
                                                     const BlitloomSheetFrame* frame);
/** Copies the animation, and replaces any of that name. */
BLITLOOM_API BlitloomStatus blitloom_sheet_set_animation(BlitloomSpriteSheet* sheet, const char* name,
                                                         const BlitloomAnimation* animation);
/** Gives every frame this pivot, or with NULL none. */
BLITLOOM_API BlitloomStatus blitloom_sheet_set_pivot(BlitloomSpriteSheet* sheet, const BlitloomVec2* pivot);

#ifdef __cplusplus
}
#endif

#endif
