#pragma once

// The pixel loops, as a table of functions that is filled once for each instruction set.
//
// A kernel sees only pointers, strides and masks: whatever it is given has been checked and clipped. Most are made from
// two parts. An operation (operations-inl.hpp) says what happens to one vector of pixels, and a traversal
// (walk-inl.hpp for blocks, forms-inl.hpp for slivers, tiles-inl.hpp for rows of tiles) takes it over the pixels. So
// loading, multiplying, blending and storing are fused into one loop, and no loop is written twice. The remaining
// kernels are the stages of the pipeline in draw/, which makes the rarer combinations of options on scratch memory.

#include <blitloom/api.h>
#include <blitloom/draw_options.hpp>

#include "image/form.hpp"
#include "image/pixel.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace blitloom::detail {

/// The factor that changes nothing.
inline constexpr std::uint32_t unit_factor = ~std::uint32_t{0};

/// A bit plane as seen from one of its pixels.
struct MaskView {
    /// The word of that pixel, or null for a mask that is set everywhere.
    const std::uint64_t* words = nullptr;
    std::ptrdiff_t column_stride = 0;
    /// Its bit in the word.
    std::int32_t shift = 0;

    [[nodiscard]] static MaskView of(const ConstBitPlane& plane, std::int32_t x, std::int32_t y) {
        return {plane.at(x, y), plane.column_stride, (x - plane.origin.x) & 63};
    }

    [[nodiscard]] MaskView moved(std::int32_t x, std::int32_t y) const {
        const std::int64_t bit = std::int64_t{shift} + x;
        return words == nullptr ? *this
                                : MaskView{words + (bit >> 6) * column_stride + y, column_stride,
                                           static_cast<std::int32_t>(bit & 63)};
    }

    /// The 64 bits from pixel x of the first row.
    [[nodiscard]] std::uint64_t window(std::ptrdiff_t x) const {
        return bits_from(words + ((shift + x) >> 6) * column_stride, column_stride, shift + x);
    }
};

/// The two numbers that an operation takes besides pixels.
///
/// | Operation     | `value`                  | `extra`                              |
/// |---------------|--------------------------|--------------------------------------|
/// | fill          | the pixel                |                                      |
/// | keyed         | the key                  | the bits that are compared           |
/// | raster        | the pixel, for a fill    | its RasterTerms                      |
/// | a blend       | the factor, or the pixel | the Blend, with any BlendFlags       |
/// | scale_and_add | what is added            | what the target is first multiplied by |
struct Operands {
    std::uint32_t value = 0;
    std::uint32_t extra = 0;

    friend bool operator==(Operands, Operands) = default;
};

/// The terms of a raster operation, which are combined by exclusive or.
enum RasterTerm : std::uint32_t { term_both = 1, term_source = 2, term_target = 4, term_ones = 8 };

/// These say that the top byte of a pixel is not its alpha, which is 255.
enum BlendFlag : std::uint32_t { opaque_target = 0x100, opaque_source = alpha_bits };

/// An already clipped draw, at least one pixel in size. A kernel touches no pixel outside it, and the source does not
/// overlap the target.
struct Block {
    std::uint8_t* target;
    std::ptrdiff_t target_stride;
    const std::uint8_t* source;
    std::ptrdiff_t source_stride;
    std::int32_t width;
    std::int32_t height;
    /// The pixels to change.
    MaskView mask{};
    Operands operands{};
};

using BlockKernel = void (*)(const Block&);

/// Whole rows of forms that have one size and kind, and lie on one line.
struct TileLine {
    static constexpr std::int32_t widest = 64;

    struct Tile {
        const Form* form;
        std::ptrdiff_t x;
    };

    /// Where x is 0, in the first row to draw.
    std::uint8_t* target;
    std::ptrdiff_t target_stride;
    std::int32_t top;
    std::int32_t rows;
    std::span<const Tile> tiles;
    Operands operands;
};

/// Rows of solid 32-bit forms that lie side by side without a gap.
struct TileRun {
    std::uint8_t* target;
    std::ptrdiff_t target_stride;
    const Form* const* tiles;
    const Form* const* last_tile;
    /// A multiple of Kernels::tile_grain.
    std::ptrdiff_t tile_width;
    /// How many pixels of the first tile are left out, and how many are drawn in all: at least one vector.
    std::ptrdiff_t skip;
    std::ptrdiff_t width;
    std::int32_t top;
    std::int32_t rows;
    Operands operands;
};

/// Sets a bit for each pixel of scratch rows where `((pixel & bits) == value) == equal`.
struct Match {
    const std::uint8_t* pixels;
    Size size;
    std::uint32_t bits;
    std::uint32_t value;
    bool equal;
    std::uint64_t* out;
    std::ptrdiff_t column_stride;
    /// Whether bits that are clear in `out` stay clear.
    bool narrow;
};

enum class Coverage : std::uint8_t { none, some, all };

/// A clip list of few boxes, laid out so that all are tested at once. Unused places hold empty boxes at 0.
struct FewBoxes {
    static constexpr std::size_t capacity = 16;

    std::array<std::int32_t, capacity> left, top, right, bottom;
};

/// One draw against the pixels that the draws in front of it cover.
struct Cull {
    /// As in MaskView.
    std::uint64_t* covered = nullptr;
    std::ptrdiff_t column_stride = 0;
    std::int32_t shift = 0;
    Size size{};
    MaskView visible{};
    /// Added to what is covered, if the draw `occludes`.
    MaskView opaque{};
    MaskView clip{};
    bool occludes = true;
};

/// What is done to the colours of 32-bit scratch pixels, in this order.
struct Modulation {
    /// Bits to set: the alpha of a source that has none.
    std::uint32_t set = 0;
    bool swap_red_blue = false;
    /// A premultiplied colour, which is laid over each pixel without changing its alpha.
    std::uint32_t flash = 0;
    std::uint32_t factor = unit_factor;

    friend bool operator==(const Modulation&, const Modulation&) = default;
};

[[nodiscard]] constexpr std::size_t pixels_in(Size size) {
    return static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height);
}

/// Scratch rows follow each other without a gap, and this many pixels after the last may be read and written.
inline constexpr std::size_t scratch_slack = 64;

/// The ways in which 32-bit source pixels meet a target. All but the first multiply them by a factor.
enum class Blender : std::uint8_t {
    over,
    over_scaled,
    /// These two are `over_scaled` for an opaque source. The second also needs an opaque factor, or is a copy.
    fade,
    replace,
    add,
    screen,
    /// These four are for a target without alpha.
    multiply,
    darken_or_lighten,
    difference_or_exclusion,
    /// `darken`, `lighten` or `difference`, for an opaque source and factor.
    compare,
    /// Every other blend mode.
    separable,
};
inline constexpr std::size_t blender_count = static_cast<std::size_t>(Blender::separable) + 1;

[[nodiscard]] constexpr Blend blend_of(std::uint32_t extra) {
    return static_cast<Blend>(extra & 0xffU);
}

[[nodiscard]] constexpr bool has_integer_form(Blend mode) {
    return mode != Blend::overlay && (mode < Blend::color_dodge || mode > Blend::soft_light);
}

/// For a blend of colours with its BlendFlags, and any factor.
[[nodiscard]] constexpr Blender blender_for(std::uint32_t extra) {
    const Blend blend = blend_of(extra);
    if (blend == Blend::normal || blend == Blend::add) {
        return blend == Blend::add ? Blender::add : Blender::over_scaled;
    }
    if (blend == Blend::screen) {
        return Blender::screen;
    }
    if ((extra & opaque_target) == 0 || !has_integer_form(blend)) {
        return Blender::separable;
    }
    if (blend == Blend::multiply) {
        return Blender::multiply;
    }
    return blend <= Blend::lighten ? Blender::darken_or_lighten : Blender::difference_or_exclusion;
}

/// One Blender with each traversal. Only the first is always there.
struct BlendKernels {
    BlockKernel block = nullptr;
    /// Draws whole rows of an effect form.
    void (*form)(std::uint8_t* target, std::ptrdiff_t stride, const Form& form, FormRows rows,
                 Operands operands) = nullptr;
    void (*tiles)(const TileLine&) = nullptr;
    /// For `over`, it copies.
    void (*solid_tiles)(const TileRun&) = nullptr;
};

/// Converts `count` pixels, and touches nothing past them. Whole multiples of 64 are fastest.
using Converter = void (*)(const std::uint8_t* in, std::uint8_t* out, std::size_t count);

/// The kernels of one Encoding.
struct FormatKernels {
    // On raw pixels.
    BlockKernel copy;
    /// Null for three bytes.
    BlockKernel keyed;
    BlockKernel fill;
    BlockKernel raster;
    BlockKernel raster_fill;
    /// Null for three bytes, which are matched once they are decoded.
    void (*match)(const Match&);
    /// Gives a plain form its kernels.
    void (*bind_form)(Form&);
    /// For plain forms. Null where tiles are drawn one by one.
    void (*tile_line)(const TileLine&);

    // On colours, so null for indices.
    /// To 32-bit pixels and back. Null for four bytes, which need neither.
    Converter decode = nullptr;
    Converter encode = nullptr;
    /// By Blender. Only four bytes have `replace`.
    std::array<BlendKernels, blender_count> blend{};
    /// Blends one colour by any blend.
    BlockKernel blend_fill = nullptr;
    /// The same for the blends that come down to a multiply and an add. Null where there is no gain.
    BlockKernel scale_and_add = nullptr;

    [[nodiscard]] const BlendKernels& operator[](Blender blender) const {
        return blend[static_cast<std::size_t>(blender)];
    }
};

struct SamplingKernels;

struct Kernels {
    /// Whether a vector may hang over the end of a row, with those lanes masked.
    bool may_overhang;
    /// Both count 32-bit pixels.
    std::int32_t vector_pixels;
    std::int32_t tile_grain;
    std::int32_t sliver_bytes;

    std::array<FormatKernels, format_count> formats;

    /// Blender::over for one 32-bit pixel.
    void (*pixel_over)(std::uint32_t source, std::uint8_t* target);

    /// A bit for each of 64 draws whose bands, from `first[i]` to `last[i]`, include this one.
    std::uint64_t (*find_in_band)(const std::uint8_t* first, const std::uint8_t* last, std::uint8_t band);
    /// `match` for a key on premultiplied pixels.
    void (*match_premultiplied)(const Match&);
    /// Writes the pixels in both masks to a plane whose column stride is `size.height`. `b` is not null.
    Coverage (*meet)(const MaskView& a, const MaskView& b, Size size, std::uint64_t* out);
    /// The same for a size of one word, which `a` and `out` have from bit `first` on. It may write a vector of words
    /// past the last row, and returns false only if no pixel is in both.
    bool (*meet_rows)(const std::uint64_t* a, std::int32_t first, const MaskView& b, Size size, std::uint64_t* out);
    /// A bit for each box that has a pixel in common with an area.
    std::uint32_t (*touching)(const FewBoxes& boxes, Box area);
    /// Returns a box, from the draw's corner, around its pixels that were not covered.
    Box (*cull)(const Cull&);
    /// The same for all of a form of at most 64 x 64 pixels, whose `opaque` pixels are added to those that are covered.
    /// It returns a bit for each row that is seen.
    std::uint64_t (*cull_small)(const Form& form, const std::uint64_t* opaque, std::uint64_t* covered,
                                std::ptrdiff_t column_stride, std::int32_t shift);

    const SamplingKernels* sampling;

    /// These two run over `count` pixels of scratch memory, and `out` may be `in`.
    void (*look_up)(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Remap& table);
    void (*modulate)(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Modulation& how);
    /// A Converter from indices to argb8888.
    void (*expand)(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const PaletteTable& palette);

    [[nodiscard]] const FormatKernels& operator[](Format format) const {
        return formats[static_cast<std::size_t>(format)];
    }
};

/// The table for this processor. Throws when BLITLOOM_ISA names no instruction set.
[[nodiscard]] BLITLOOM_API const Kernels& kernels();
/// The table that BLITLOOM_ISA=`cap` would give.
[[nodiscard]] const Kernels& kernels_up_to(const char* cap);

} // namespace blitloom::detail
