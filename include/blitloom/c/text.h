/* Fonts and text. Include <blitloom/blitloom.h>. */
#ifndef BLITLOOM_C_TEXT_H
#define BLITLOOM_C_TEXT_H

#include <blitloom/c/file_source.h>
#include <blitloom/c/shapes.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Glyphs at one size. It never changes, and may be shared between threads. */
typedef struct BlitloomFont BlitloomFont;

/** A built-in font, whose `height` is 8 or 16. Both have all of code page 437 and Latin-1. */
BLITLOOM_API BlitloomStatus blitloom_font_builtin(int32_t height, BlitloomFont** font);

typedef struct BlitloomGlyphSheet {
    BlitloomSize cell;
    /** The characters of the cells, row by row. NULL is code page 437 for a sheet of 256 cells, and for any other the
     * code points from the space on. */
    const char* characters;
    /** The background. A sheet with neither a key nor a clear pixel takes its commonest colour as that. */
    BlitloomInk key;
    /** Gives each glyph the width of its pixels and one more. */
    bool proportional;
} BlitloomGlyphSheet;

/** The pixels are copied. A sheet in one colour gives glyphs that take the ink, and one in several keeps its colours.
 */
BLITLOOM_API BlitloomStatus blitloom_font_from_sheet(const BlitloomImage* image, const BlitloomGlyphSheet* sheet,
                                                     BlitloomFont** font);

/** For a TrueType or OpenType font. */
typedef struct BlitloomFontOptions {
    /** The height of the em in pixels, where 0 means 16. */
    double size;
    bool hard_edges;
    /** Which font of a collection. */
    int32_t face;
} BlitloomFontOptions;

/** Read a BMFont, TrueType or OpenType font. `options` and `source` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_font_load(const char* path, const BlitloomFontOptions* options,
                                               const BlitloomFileSource* source, BlitloomFont** font);
BLITLOOM_API BlitloomStatus blitloom_font_decode(const void* bytes, size_t size, const BlitloomFontOptions* options,
                                                 const BlitloomFileSource* source, BlitloomFont** font);
/** Loads the installed font that is closest to a family. BLITLOOM_IO if there is none. `options` may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_font_load_system(const char* family, bool bold, bool italic,
                                                      const BlitloomFontOptions* options, BlitloomFont** font);
/** A new font whose glyphs are another's, stretched by any factors. */
BLITLOOM_API BlitloomStatus blitloom_font_stretched(const BlitloomFont* original, BlitloomVec2 factor,
                                                    BlitloomFont** font);
BLITLOOM_API void blitloom_font_destroy(BlitloomFont* font);
/** Either result may be NULL. */
BLITLOOM_API BlitloomStatus blitloom_font_metrics(const BlitloomFont* font, int32_t* line_height, int32_t* baseline);

typedef uint32_t BlitloomAlign;
enum { BLITLOOM_ALIGN_LEFT, BLITLOOM_ALIGN_CENTER, BLITLOOM_ALIGN_RIGHT, BLITLOOM_ALIGN_JUSTIFY };
typedef uint32_t BlitloomVerticalAlign;
enum { BLITLOOM_ALIGN_TOP, BLITLOOM_ALIGN_MIDDLE, BLITLOOM_ALIGN_BOTTOM, BLITLOOM_ALIGN_BASELINE };

/** All zero is white text in the built-in 8x8 font. */
typedef struct BlitloomTextStyle {
    const BlitloomFont* font;
    BlitloomInk ink;
    /** Whole-number magnification up to 64, where 0 means 1. */
    int32_t scale;
    bool bold, italic, underline, strikeout;

    BlitloomAlign align;
    BlitloomVerticalAlign vertical_align;
    bool no_wrap, no_kerning;
    /** Added between characters, and between lines. */
    int32_t letter_spacing, line_spacing;

    /** Under the text, from the back: a rectangle behind each line, a shadow and an outline. */
    BlitloomInk background, shadow, outline;
    /** (0, 0) means (1, 1). */
    BlitloomPoint shadow_offset;
    /** Up to 64, where 0 means 1. */
    int32_t outline_width;

    BlitloomBlend blend;
    /** Leaves out so many bytes at the end, and draws the rest where the whole text has it. */
    size_t hidden_bytes;
} BlitloomTextStyle;

/* Text is UTF-8 that ends in a 0, and "\n" starts a line. `style` may be NULL. */

/** The style's alignments say which point of the text lies at (x, y). */
BLITLOOM_API BlitloomStatus blitloom_draw_text(BlitloomPainter* painter, const char* text, int32_t x, int32_t y,
                                               const BlitloomTextStyle* style);
/** Wraps and aligns it in a box. What does not fit runs over. */
BLITLOOM_API BlitloomStatus blitloom_draw_text_box(BlitloomPainter* painter, const char* text, BlitloomRect box,
                                                   const BlitloomTextStyle* style);
/** Its size in a box of that width. INT32_MAX does not wrap. */
BLITLOOM_API BlitloomStatus blitloom_measure_text(const char* text, const BlitloomTextStyle* style, int32_t width,
                                                  BlitloomSize* size);

/** A part of a text, in bytes. */
typedef struct BlitloomTextRange {
    size_t start, length;
} BlitloomTextRange;

/** The lines that a box of that width shows. It stores as many as `capacity` allows, and gives their whole number. */
BLITLOOM_API BlitloomStatus blitloom_wrap_text(const char* text, const BlitloomTextStyle* style, int32_t width,
                                               BlitloomTextRange* lines, size_t capacity, size_t* count);
/** The UTF-8 for the glyph that a PC's screen shows for a byte. It lasts for good. */
BLITLOOM_API const char* blitloom_code_page_437(uint8_t byte);

#ifdef __cplusplus
}
#endif

#endif
