// Making and combining bit planes. A vector of words holds several rows of one 64-pixel column.

#if defined(BLITLOOM_MASKS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_MASKS_INL
#undef BLITLOOM_MASKS_INL
#else
#define BLITLOOM_MASKS_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <class T>
void match(const Match& job) {
    const hn::ScalableTag<T> d;
    const auto bits = hn::Set(d, static_cast<T>(job.bits));
    const auto value = hn::Set(d, static_cast<T>(job.value));
    const std::uint64_t invert = job.equal ? 0 : ~std::uint64_t{0};
    const bool narrow = job.narrow;
    const Size size = job.size;
    for (std::int32_t left = 0; left < size.width; left += 64) {
        const std::int32_t count = HWY_MIN(size.width - left, 64);
        const T* row = reinterpret_cast<const T*>(job.pixels) + left;
        std::uint64_t* out = job.out + (left >> 6) * job.column_stride;
        for (std::int32_t y = 0; y < size.height; ++y, row += size.width) {
            std::uint64_t word = 0;
            for (std::int32_t x = 0; x < count; x += lanes_of<T>) {
                word |= bits_from_mask(d, hn::Eq(hn::And(hn::LoadU(d, row + x), bits), value)) << x;
            }
            out[y] = (word ^ invert) & (narrow ? out[y] : low_bits(count));
        }
    }
}

using WordTag = hn::ScalableTag<std::uint64_t>;
using Words = hn::Vec<WordTag>;
inline constexpr std::int32_t rows_at_once = lanes_of<std::uint64_t>;

/// The 64 bits that start `shift` bits into `left` and go on into `right`.
HWY_INLINE Words funnel(Words left, Words right, std::int32_t shift) {
    return hn::Or(hn::ShiftRightSame(left, shift), hn::ShiftLeftSame(hn::Add(right, right), 63 - shift));
}

/// Those of `bits` that are set in a column of a mask, from row y down.
HWY_INLINE Words within(Words bits, const MaskView& mask, std::ptrdiff_t column, std::ptrdiff_t y) {
    if (mask.words == nullptr) {
        return bits;
    }
    const WordTag d;
    const std::uint64_t* words = mask.words + column * mask.column_stride + y;
    return hn::And(bits, funnel(hn::LoadU(d, words), hn::LoadU(d, words + mask.column_stride), mask.shift));
}

/// The pixels of a rectangle in one of its columns, from row y down.
HWY_INLINE Words inside(Size size, std::ptrdiff_t column, std::ptrdiff_t y) {
    const WordTag d;
    const std::uint64_t row = low_bits(static_cast<std::int32_t>(HWY_MIN(size.width - column * 64, 64)));
    const auto rows = static_cast<std::size_t>(HWY_MIN(size.height - y, rows_at_once));
    return hn::IfThenElseZero(hn::FirstN(d, rows), hn::Set(d, row));
}

inline Coverage meet(const MaskView& a, const MaskView& b, Size size, std::uint64_t* out) {
    const WordTag d;
    const MaskView first = a;
    const MaskView second = b;
    Words set = hn::Zero(d);
    Words clear = hn::Zero(d);
    for (std::ptrdiff_t column = 0; column * 64 < size.width; ++column, out += size.height) {
        for (std::ptrdiff_t y = 0; y < size.height; y += rows_at_once) {
            const Words all = inside(size, column, y);
            const Words both = within(within(all, first, column, y), second, column, y);
            hn::StoreU(both, d, out + y);
            set = hn::Or(set, both);
            clear = hn::Or(clear, hn::Xor(both, all));
        }
    }
    if (hn::AllTrue(d, hn::Eq(set, hn::Zero(d)))) {
        return Coverage::none;
    }
    return hn::AllTrue(d, hn::Eq(clear, hn::Zero(d))) ? Coverage::all : Coverage::some;
}

/// Culls up to 64 rows of one column, and returns a bit for each row in which something is seen. Simple is a sprite
/// whose masks are one word wide, with no clip.
template <bool Simple>
HWY_INLINE std::uint64_t cull_rows(const Cull& job, std::ptrdiff_t column, std::ptrdiff_t top, std::ptrdiff_t bottom) {
    const WordTag d;
    std::uint64_t* left = job.covered + column * job.column_stride;
    std::uint64_t* right = left + job.column_stride;
    std::uint64_t seen_rows = 0;
    for (std::ptrdiff_t y = top; y < bottom; y += rows_at_once) {
        Words visible = inside(job.size, column, y);
        Words opaque = visible;
        if constexpr (Simple) {
            visible = hn::And(visible, hn::ShiftRightSame(hn::LoadU(d, job.visible.words + y), job.visible.shift));
            opaque = hn::And(opaque, hn::ShiftRightSame(hn::LoadU(d, job.opaque.words + y), job.visible.shift));
        } else {
            visible = within(within(visible, job.clip, column, y), job.visible, column, y);
            opaque = job.hides ? within(visible, job.opaque, column, y) : hn::Zero(d);
        }
        const Words covered_left = hn::LoadU(d, left + y);
        const Words covered_right = hn::LoadU(d, right + y);
        const Words seen = hn::AndNot(funnel(covered_left, covered_right, job.shift), visible);
        seen_rows |= bits_from_mask(d, hn::Ne(seen, hn::Zero(d))) << (y - top);
        hn::StoreU(hn::Or(covered_left, hn::ShiftLeftSame(opaque, job.shift)), d, left + y);
        hn::StoreU(hn::Or(covered_right, hn::ShiftRightSame(hn::ShiftRight<1>(opaque), 63 - job.shift)), d, right + y);
    }
    return seen_rows;
}

HWY_NOINLINE inline Box cull_any(const Cull& shared) {
    const Cull job = shared;
    Box seen{job.size.width, job.size.height, 0, 0};
    for (std::int64_t x = 0; x < job.size.width; x += 64) {
        for (std::int64_t y = 0; y < job.size.height; y += 64) {
            if (const std::uint64_t rows = cull_rows<false>(job, x >> 6, y, HWY_MIN(y + 64, job.size.height))) {
                seen = {saturate(HWY_MIN(seen.left, x)), saturate(HWY_MIN(seen.top, y + std::countr_zero(rows))),
                        saturate(HWY_MIN(x + 64, job.size.width)),
                        saturate(HWY_MAX(seen.bottom, y + 64 - std::countl_zero(rows)))};
            }
        }
    }
    return seen;
}

inline Box cull(const Cull& shared) {
    if (shared.visible.words == nullptr || shared.clip.words != nullptr ||
        shared.size.width > 64 - shared.visible.shift || shared.size.height > 64) {
        return cull_any(shared);
    }
    const Cull job = shared;
    const std::uint64_t rows = cull_rows<true>(job, 0, 0, job.size.height);
    return {0, std::countr_zero(rows), job.size.width, 64 - std::countl_zero(rows)};
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
