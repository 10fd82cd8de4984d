#define BLITLOOM_X86_TARGETS (HWY_AVX3 | HWY_AVX2 | HWY_SSE4)
#include "kernels/dispatch.hpp"
#include "text/text_line.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/text_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Each column of a glyph's mask falls on two of the plane's.
void merge_glyphs(std::span<const LineGlyph> glyphs, const MergedMask& given) {
    const hn::CappedTag<std::uint64_t, PreparedGlyph::row_group> d;
    const MergedMask mask = given;
    const std::ptrdiff_t plane_rows = mask.plane.column_stride;
    for (const LineGlyph& placed : glyphs) {
        const PreparedGlyph& glyph = *placed.glyph;
        const std::ptrdiff_t glyph_rows = glyph.mask_rows;
        const std::ptrdiff_t top = mask.top + glyph.mask_top;
        const std::ptrdiff_t end = HWY_MIN(top + glyph_rows, plane_rows);
        const std::int64_t x = std::int64_t{placed.left} - mask.plane.origin.x;
        const auto shift = static_cast<int>(x & 63);
        std::int64_t column = x >> 6;
        const std::uint64_t* const last = glyph.mask.data() + glyph.mask.size();
        for (const std::uint64_t* from = glyph.mask.data(); from != last; from += glyph_rows, ++column) {
            if (column < -1 || column >= mask.columns) {
                continue;
            }
            std::uint64_t* const left = mask.plane.words + column * plane_rows;
            std::uint64_t* const right = left + plane_rows;
            for (std::ptrdiff_t y = HWY_MAX(top, 0); y < end; y += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
                const auto bits = hn::LoadU(d, from + (y - top));
                hn::Store(hn::Or(hn::Load(d, left + y), hn::ShiftLeftSame(bits, shift)), d, left + y);
                hn::Store(hn::Or(hn::Load(d, right + y), hn::ShiftRightSame(hn::ShiftRight<1>(bits), 63 - shift)), d,
                          right + y);
            }
        }
    }
}

constexpr TextKernels text_table{merge_glyphs};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::detail {

const TextKernels& text_kernels() {
    static const TextKernels& chosen = choose_table(BLITLOOM_TABLES(text_table));
    return chosen;
}

} // namespace blitloom::detail

#endif
