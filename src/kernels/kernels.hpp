#pragma once

// The pixel loops, as a table that is filled for each instruction set. They see only pointers, strides and masks.

#include <blitloom/draw_options.hpp>

#include "image/form.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace blitloom::detail {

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
};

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
    /// The fill, the key, the raster operation or the factor.
    std::uint32_t value = 0;
};

using BlockKernel = void (*)(const Block&);

/// The terms of a raster operation, which are combined by exclusive or.
enum RasterTerm : std::uint32_t { term_both = 1, term_source = 2, term_target = 4, term_ones = 8 };

/// Whole rows of forms that have one size and kind, and lie on one line.
struct TileLine {
    static constexpr std::int32_t widest = 64;

    struct Tile {
        const std::uint8_t* pixels;
        std::ptrdiff_t x;
    };

    /// Where x is 0, in the first row to draw.
    std::uint8_t* target;
    std::ptrdiff_t target_stride;
    /// Any one of them.
    const Form* form;
    std::int32_t top;
    std::int32_t rows;
    std::span<const Tile> tiles;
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
    /// Added to what is covered, if the draw `hides`.
    MaskView opaque{};
    MaskView clip{};
    bool hides = true;
};

/// Fills scratch rows with the pixels at `source + rows[y] + columns[x]`.
struct Sampling {
    const std::uint8_t* source;
    const std::ptrdiff_t* columns;
    const std::ptrdiff_t* rows;
    Size size;
    std::uint8_t* out;
};

/// A faster way along the `columns` of a Sampling: each step loads a vector, permutes its bytes and stores it.
struct Shuffles {
    static constexpr std::size_t max_steps = 128;

    /// Each step's permutation, Kernels::shuffle_bytes long.
    alignas(cache_line) std::array<std::uint8_t, max_steps * cache_line> bytes;
    std::array<std::ptrdiff_t, max_steps> from;
    std::size_t steps;
    /// From one step's output to the next.
    std::ptrdiff_t advance;
    std::ptrdiff_t out_stride;
    /// How many bytes a step may load.
    std::int32_t window;
};

/// Fills scratch rows, at most 64 pixels wide, with the source pixel under (u, v), and marks where there is one. Each
/// of u and v is the sum of a term for the column and a term for the row.
struct Turning {
    const std::uint8_t* source;
    std::int32_t source_stride;
    Size source_size;
    /// 64 of each.
    const float* column_u;
    const float* column_v;
    const float* row_u;
    const float* row_v;
    Size size;
    std::uint8_t* out;
    std::uint64_t* inside;
};

/// Scratch rows follow each other without a gap, and this many pixels after the last may be read and written.
inline constexpr std::size_t scratch_slack = 64;

/// Indexes the kernels that exist for pixels of 1, 2 and 4 bytes. It is also the logarithm of that size.
[[nodiscard]] constexpr std::size_t depth_of(Format format) {
    return std::min<std::size_t>(static_cast<std::size_t>(format), 2);
}

struct Kernels {
    template <class Kernel>
    using ByDepth = std::array<Kernel, 3>;

    /// Whether a vector may hang over the end of a row, with those lanes masked.
    bool may_overhang;

    ByDepth<BlockKernel> copy;
    /// The source is argb8888. There is none for indexed8.
    ByDepth<BlockKernel> over;
    ByDepth<BlockKernel> keyed;
    ByDepth<BlockKernel> fill;
    ByDepth<BlockKernel> raster;
    /// These two are for 32 bits. The first multiplies the source by the factor.
    BlockKernel over_scaled;
    BlockKernel add;
    /// Gives a form its kernels.
    ByDepth<void (*)(Form&)> equip;
    ByDepth<void (*)(const TileLine&)> tile_line;

    ByDepth<void (*)(const Match&)> match;
    /// Writes the pixels in both masks to a plane whose column stride is `size.height`. `b` is not null.
    Coverage (*meet)(const MaskView& a, const MaskView& b, Size size, std::uint64_t* out);
    /// The same for a size of one word, which `a` has at bit 0. It may write a vector of words past the last row, and
    /// returns false only if no pixel is in both.
    bool (*meet_rows)(const std::uint64_t* a, const MaskView& b, Size size, std::uint64_t* out);
    /// A bit for each box that has a pixel in common with an area.
    std::uint32_t (*touching)(const FewBoxes& boxes, Box area);
    /// Returns a box, from the draw's corner, around its pixels that were not covered.
    Box (*cull)(const Cull&);
    /// The same for all of a form of at most 64 x 64 pixels. It returns a bit for each row that is seen.
    std::uint64_t (*cull_small)(const Form& form, std::uint64_t* covered, std::ptrdiff_t column_stride,
                                std::int32_t shift);

    ByDepth<void (*)(const Sampling&)> pick;
    void (*shuffle)(const Sampling&, const Shuffles&);
    /// 0 where there is no such instruction.
    std::int32_t shuffle_bytes;
    ByDepth<void (*)(const Turning&)> turn;

    /// These run over `count` pixels of scratch memory. `out` may be `in` where their pixels have one size.
    void (*look_up)(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Remap& table);
    void (*expand)(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Palette& palette);
    void (*widen)(const std::uint8_t* in, std::uint8_t* out, std::size_t count);
    void (*narrow)(const std::uint8_t* in, std::uint8_t* out, std::size_t count);
    /// Sets the bits `set` of each 32-bit pixel, then multiplies it by the factor.
    void (*modulate)(std::uint8_t* pixels, std::size_t count, std::uint32_t set, std::uint32_t factor);
    /// The SVG blend modes, on 32-bit pixels. `set` is or-ed into the target's alpha as it is read.
    void (*mix)(const std::uint8_t* source, std::uint8_t* target, std::size_t count, Blend mode, std::uint32_t set);
};

/// The table for this processor. Throws when BLITLOOM_ISA names no instruction set.
[[nodiscard]] const Kernels& kernels();
/// The table that BLITLOOM_ISA=`cap` would give.
[[nodiscard]] const Kernels& kernels_up_to(const char* cap);

} // namespace blitloom::detail
