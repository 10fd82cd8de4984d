/* Palettes, images, image files and sprites. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_IMAGE_H
#define BLITLOOM_C_IMAGE_H

#include <blitloom/c/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A pixel is one little-endian integer of 8, 16, 24 or 32 bits. ARGB8888 and ABGR8888 are premultiplied, and the
 * second has the bytes R, G, B, A in memory. ALPHA8 is coverage, which a tint colours. */
typedef uint32_t BlitloomFormat;
enum {
    BLITLOOM_INDEXED8,
    BLITLOOM_RGB565,
    BLITLOOM_XRGB8888,
    BLITLOOM_ARGB8888,
    BLITLOOM_RGB555,
    BLITLOOM_RGB888,
    BLITLOOM_XBGR8888,
    BLITLOOM_ABGR8888,
    BLITLOOM_ALPHA8
};

/** Between a colour and its raw value in a true-colour format. */
BLITLOOM_API BlitloomStatus blitloom_color_to_pixel(BlitloomColor color, BlitloomFormat format, uint32_t* pixel);
BLITLOOM_API BlitloomStatus blitloom_pixel_to_color(uint32_t pixel, BlitloomFormat format, BlitloomColor* color);

/** Up to 256 colours. An index past the last is opaque black. */
typedef struct BlitloomPalette BlitloomPalette;

/** `colors` may be NULL when `count` is 0. */
BLITLOOM_API BlitloomStatus blitloom_palette_create(const BlitloomColor* colors, size_t count,
                                                    BlitloomPalette** palette);
BLITLOOM_API void blitloom_palette_destroy(BlitloomPalette* palette);
BLITLOOM_API BlitloomStatus blitloom_palette_size(const BlitloomPalette* palette, size_t* count);
BLITLOOM_API BlitloomStatus blitloom_palette_get(const BlitloomPalette* palette, uint8_t index, BlitloomColor* color);
/** Grows the palette to hold `index`. */
BLITLOOM_API BlitloomStatus blitloom_palette_set(BlitloomPalette* palette, uint8_t index, BlitloomColor color);
/** Moves each colour from `first` to `last` up by `steps` entries, round and round. */
BLITLOOM_API BlitloomStatus blitloom_palette_cycle(BlitloomPalette* palette, uint8_t first, uint8_t last,
                                                   int32_t steps);

/** Pixels: its own, a part of another image's, or yours. An indexed image has a palette, which starts empty. */
typedef struct BlitloomImage BlitloomImage;

typedef struct BlitloomPixels {
    /** The top-left pixel. */
    void* data;
    int32_t width, height;
    /** The bytes from one row to the next. It is negative for a bottom-up bitmap. */
    ptrdiff_t stride;
    BlitloomFormat format;
} BlitloomPixels;

/** Every pixel starts as 0. */
BLITLOOM_API BlitloomStatus blitloom_image_create(int32_t width, int32_t height, BlitloomFormat format,
                                                  BlitloomImage** image);
/** A view of your memory, which must outlive every use of the image. */
BLITLOOM_API BlitloomStatus blitloom_image_wrap(const BlitloomPixels* pixels, BlitloomImage** image);
/** A view of a part that lies inside. It shares the pixels and the palette, and keeps them alive. */
BLITLOOM_API BlitloomStatus blitloom_image_view(BlitloomImage* image, BlitloomRect part, BlitloomImage** view);
/** A copy, in the same format or another. True colour cannot become indexed. */
BLITLOOM_API BlitloomStatus blitloom_image_convert(const BlitloomImage* image, BlitloomFormat format,
                                                   BlitloomImage** copy);
BLITLOOM_API void blitloom_image_destroy(BlitloomImage* image);

/** Where the pixels lie, for reading and writing them yourself. */
BLITLOOM_API BlitloomStatus blitloom_image_pixels(const BlitloomImage* image, BlitloomPixels* pixels);
/** The raw value of one pixel that lies inside. */
BLITLOOM_API BlitloomStatus blitloom_image_get_pixel(const BlitloomImage* image, int32_t x, int32_t y, uint32_t* pixel);
BLITLOOM_API BlitloomStatus blitloom_image_set_pixel(BlitloomImage* image, int32_t x, int32_t y, uint32_t pixel);
/** A new handle on an indexed image's own palette: a change to it recolours the image. */
BLITLOOM_API BlitloomStatus blitloom_image_palette(BlitloomImage* image, BlitloomPalette** palette);
/** Copies the colours into an indexed image's palette. */
BLITLOOM_API BlitloomStatus blitloom_image_set_palette(BlitloomImage* image, const BlitloomPalette* palette);

/** Reads a PNG, BMP, GIF, PCX, JPEG, WebP or Aseprite file. One with a palette gives an indexed image. */
BLITLOOM_API BlitloomStatus blitloom_image_load(const char* path, BlitloomImage** image);
/** The same for a file in memory. Errors call it `name`. */
BLITLOOM_API BlitloomStatus blitloom_image_decode(const void* bytes, size_t size, const char* name,
                                                  BlitloomImage** image);
/** An existing file is replaced only once the new one is whole. */
BLITLOOM_API BlitloomStatus blitloom_image_save_png(const BlitloomImage* image, const char* path);

/** A picture prepared for being drawn many times. It keeps its own copy, and threads may share it. */
typedef struct BlitloomSprite BlitloomSprite;

BLITLOOM_API BlitloomStatus blitloom_sprite_create(const BlitloomImage* image, BlitloomSprite** sprite);
/** Pixels of the raw value `key` are not drawn; the X or alpha byte is ignored. */
BLITLOOM_API BlitloomStatus blitloom_sprite_create_keyed(const BlitloomImage* image, uint32_t key,
                                                         BlitloomSprite** sprite);
/** The same for the pixels of a colour, in any format. */
BLITLOOM_API BlitloomStatus blitloom_sprite_create_color_keyed(const BlitloomImage* image, BlitloomColor key,
                                                               BlitloomSprite** sprite);
/** One picture of a sheet, which shares its pixels, key and palette. */
BLITLOOM_API BlitloomStatus blitloom_sprite_part(const BlitloomSprite* sheet, BlitloomRect area,
                                                 BlitloomSprite** sprite);
BLITLOOM_API void blitloom_sprite_destroy(BlitloomSprite* sprite);
BLITLOOM_API BlitloomStatus blitloom_sprite_size(const BlitloomSprite* sprite, BlitloomSize* size);

typedef struct BlitloomPlacedSprite {
    const BlitloomSprite* sprite;
    int32_t x, y;
    BlitloomFlip flip;
} BlitloomPlacedSprite;

/** Whether the two would draw on any pixel in common. */
BLITLOOM_API BlitloomStatus blitloom_collide(const BlitloomPlacedSprite* a, const BlitloomPlacedSprite* b,
                                             bool* touching);

#ifdef __cplusplus
}
#endif

#endif
