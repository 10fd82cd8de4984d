/* Statuses and the plain types. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_BASE_H
#define BLITLOOM_C_BASE_H

#include <blitloom/api.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum BlitloomStatus {
    BLITLOOM_OK = 0,
    /** A call that can never be right, such as one with a null handle. */
    BLITLOOM_INVALID_ARGUMENT = 1,
    /** A draw that the pixel formats cannot express, such as true colour onto an indexed image. */
    BLITLOOM_FORMAT_MISMATCH = 2,
    /** A size or depth past one of the limits in the manual. */
    BLITLOOM_LIMIT_EXCEEDED = 3,
    /** A file whose content is damaged, ambiguous or not understood. */
    BLITLOOM_BAD_FILE = 4,
    /** A file that could not be found, read or written. */
    BLITLOOM_IO = 5,
    BLITLOOM_OUT_OF_MEMORY = 6,
    /** Anything else, such as a thread that the system would not start. */
    BLITLOOM_FAILED = 7
} BlitloomStatus;

/** Why this thread's latest failed call failed, or "" if none has. It lasts until the thread's next failure. */
BLITLOOM_API const char* blitloom_error_message(void);

/** Such as "0.2.0". */
BLITLOOM_API const char* blitloom_version(void);
/** The instruction set that draws run on, such as "avx2". */
BLITLOOM_API BlitloomStatus blitloom_instruction_set(const char** name);

typedef struct BlitloomPoint {
    int32_t x, y;
} BlitloomPoint;

typedef struct BlitloomSize {
    int32_t width, height;
} BlitloomSize;

/** Every value is allowed. A width or height of zero or less is empty. */
typedef struct BlitloomRect {
    int32_t x, y, width, height;
} BlitloomRect;

/** A rectangle given by its edges, of which `right` and `bottom` are excluded. */
typedef struct BlitloomBox {
    int32_t left, top, right, bottom;
} BlitloomBox;

/** A position, distance or factor that need not be whole. */
typedef struct BlitloomVec2 {
    double x, y;
} BlitloomVec2;

/** Not premultiplied. An `a` of 255 is opaque. */
typedef struct BlitloomColor {
    uint8_t r, g, b, a;
} BlitloomColor;

/** The eight ways to lay a rectangle down. The bits combine: transpose comes first, then the mirrors. */
typedef uint32_t BlitloomFlip;
enum {
    BLITLOOM_FLIP_NONE = 0,
    BLITLOOM_FLIP_TRANSPOSE = 1,
    BLITLOOM_FLIP_VERTICAL = 2,
    BLITLOOM_FLIP_TURN_LEFT = 3,
    BLITLOOM_FLIP_HORIZONTAL = 4,
    BLITLOOM_FLIP_TURN_RIGHT = 5,
    BLITLOOM_FLIP_BOTH = 6,
    BLITLOOM_FLIP_ANTI_TRANSPOSE = 7
};

/** How a source pixel meets the pixel under it. An indexed target takes NORMAL, COPY and the BIT_ operations. */
typedef uint32_t BlitloomBlend;
enum {
    BLITLOOM_BLEND_NORMAL,
    BLITLOOM_BLEND_COPY,
    BLITLOOM_BLEND_ADD,
    BLITLOOM_BLEND_BIT_AND,
    BLITLOOM_BLEND_BIT_OR,
    BLITLOOM_BLEND_BIT_XOR,
    BLITLOOM_BLEND_BIT_NOT,
    BLITLOOM_BLEND_MULTIPLY,
    BLITLOOM_BLEND_SCREEN,
    BLITLOOM_BLEND_OVERLAY,
    BLITLOOM_BLEND_DARKEN,
    BLITLOOM_BLEND_LIGHTEN,
    BLITLOOM_BLEND_COLOR_DODGE,
    BLITLOOM_BLEND_COLOR_BURN,
    BLITLOOM_BLEND_HARD_LIGHT,
    BLITLOOM_BLEND_SOFT_LIGHT,
    BLITLOOM_BLEND_DIFFERENCE,
    BLITLOOM_BLEND_EXCLUSION
};

#ifdef __cplusplus
}
#endif

#endif
