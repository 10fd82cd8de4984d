#define BLITLOOM_X86_TARGETS (HWY_AVX3 | HWY_AVX2 | HWY_SSE4)
#include "kernels/dispatch.hpp"
#include "text/text_line.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "text/text_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/operations-inl.hpp"
#include "kernels/row-inl.hpp"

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

template <class D>
HWY_INLINE hn::Vec<D> over_by_coverage(D d, std::uint32_t color, const std::uint8_t* coverage, hn::Vec<D> target) {
    const auto alpha = hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, D>(), coverage));
    const auto factors = hn::Or(alpha, hn::ShiftLeft<16>(alpha));
    return source_over(d, scale_channels(d, hn::Set(d, color), factors, factors), target);
}

/// With hardware masks its vectors are aligned in the target, as far as the first row is.
void blend_coverage(const Block& given) {
    constexpr std::int32_t n = lanes_of<std::uint32_t>;
    const PixelTag d;
    const std::uint32_t color = given.operands.value;
    const Block block = given;
    const auto address = reinterpret_cast<std::uintptr_t>(block.target) / sizeof(std::uint32_t);
    const std::ptrdiff_t skipped = hardware_masks ? static_cast<std::ptrdiff_t>(address % n) : 0;
    for (std::ptrdiff_t y = 0; y < block.height; ++y) {
        auto* const target = reinterpret_cast<std::uint32_t*>(block.target + y * block.target_stride);
        const std::uint8_t* const source = block.source + y * block.source_stride;
        std::ptrdiff_t x = 0;
        if constexpr (hardware_masks) {
            const std::ptrdiff_t ahead = y + 2 < block.height ? 2 * block.target_stride : 0;
            std::uint64_t lanes = ~std::uint64_t{0} << skipped;
            for (x = -skipped; x < block.width; x += n, lanes = ~std::uint64_t{0}) {
                fetch_ahead<Over, n>(target + x, ahead);
                lanes &= low_bits(static_cast<std::int32_t>(HWY_MIN(block.width - x, n)));
                const auto inside = mask_from_bits(d, lanes);
                hn::BlendedStore(over_by_coverage(d, color, source + x, hn::MaskedLoad(inside, d, target + x)), inside,
                                 d, target + x);
            }
        } else {
            for (; x + n <= block.width; x += n) {
                hn::StoreU(over_by_coverage(d, color, source + x, hn::LoadU(d, target + x)), d, target + x);
            }
            for (; x < block.width; ++x) {
                const hn::CappedTag<std::uint32_t, 1> one;
                hn::StoreU(over_by_coverage(one, color, source + x, hn::LoadU(one, target + x)), one, target + x);
            }
        }
    }
}

constexpr TextKernels text_table{merge_glyphs, blend_coverage};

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
