/* From colours to indices, and from one palette to another. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_PALETTE_TOOLS_H
#define BLITLOOM_C_PALETTE_TOOLS_H

#include <blitloom/api.h>
#include <blitloom/c/image.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t BlitloomDither;
enum { BLITLOOM_DITHER_NONE, BLITLOOM_DITHER_ORDERED, BLITLOOM_DITHER_DIFFUSION };

BLITLOOM_API BlitloomStatus blitloom_palette_nearest(const BlitloomPalette* palette, BlitloomColor color,
                                                     uint8_t* index);
/** Fills the 256 bytes of a remap that draws art made for `from` in the nearest colours of `to`. */
BLITLOOM_API BlitloomStatus blitloom_palette_remap(const BlitloomPalette* from, const BlitloomPalette* to,
                                                   uint8_t* remap);
/** A new palette of at most `most` colours, from 1 to 256, that suits all these images. */
BLITLOOM_API BlitloomStatus blitloom_palette_choose(const BlitloomImage* const* images, size_t count, int32_t most,
                                                    BlitloomPalette** palette);
/** Sets `faded`, which may be the same palette, to the entries moved toward a colour by an amount from 0 to 1. */
BLITLOOM_API BlitloomStatus blitloom_palette_fade(const BlitloomPalette* palette, BlitloomColor toward, double amount,
                                                  BlitloomPalette* faded);
/** The same, toward the entries of another palette. */
BLITLOOM_API BlitloomStatus blitloom_palette_cross_fade(const BlitloomPalette* palette, const BlitloomPalette* toward,
                                                        double amount, BlitloomPalette* faded);
/** A copy of pixels of any format, as indices into a copy of the palette. */
BLITLOOM_API BlitloomStatus blitloom_image_to_indexed(const BlitloomImage* image, const BlitloomPalette* palette,
                                                      BlitloomDither dither, BlitloomImage** indexed);

#ifdef __cplusplus
}
#endif

#endif
