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

template <class T, bool Premultiplied = false>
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
                const auto pixels = hn::LoadU(d, row + x);
                auto wanted = value;
                if constexpr (Premultiplied) {
                    // A clear pixel has lost its colour, and is compared as it stands.
                    const auto alpha = alpha_pair(d, pixels);
                    wanted = hn::IfThenElse(hn::Eq(alpha, hn::Zero(d)), value, scale_channels(d, value, alpha, alpha));
                }
                word |= bits_from_mask(d, hn::Eq(hn::And(pixels, bits), wanted)) << x;
            }
            out[y] = (word ^ invert) & (narrow ? out[y] : low_bits(count));
        }
    }
}

inline std::uint64_t find_in_band(const std::uint8_t* first, const std::uint8_t* last, std::uint8_t band) {
    const hn::ScalableTag<std::uint8_t> d;
    const auto wanted = hn::Set(d, band);
    std::uint64_t bits = 0;
    for (std::int32_t i = 0; i < 64; i += lanes_of<std::uint8_t>) {
        const auto nearest = hn::Min(hn::Max(wanted, hn::LoadU(d, first + i)), hn::LoadU(d, last + i));
        bits |= bits_from_mask(d, hn::Eq(nearest, wanted)) << i;
    }
    return bits;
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

/// A bit for each lane that is not zero.
HWY_INLINE std::uint64_t rows_with_bits(Words words) {
    const WordTag d;
    return bits_from_mask(d, hn::Ne(words, hn::Zero(d)));
}

inline bool meet_rows(const std::uint64_t* a, std::int32_t first, const MaskView& b, Size size, std::uint64_t* out) {
    const WordTag d;
    const std::uint64_t* left = b.words;
    const std::uint64_t* right = b.words + b.column_stride;
    const std::int32_t shift = b.shift;
    Words any = hn::Zero(d);
    for (std::ptrdiff_t y = 0; y < size.height; y += rows_at_once) {
        const Words second = funnel(hn::LoadU(d, left + y), hn::LoadU(d, right + y), shift);
        const Words both = hn::And(hn::LoadU(d, a + y), hn::ShiftLeftSame(second, first));
        hn::StoreU(both, d, out + y);
        any = hn::Or(any, both);
    }
    return rows_with_bits(hn::And(any, hn::Set(d, low_bits(size.width) << first))) != 0;
}

inline std::uint32_t touching(const FewBoxes& boxes, Box area) {
    const hn::CappedTag<std::int32_t, FewBoxes::capacity> d;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < FewBoxes::capacity; i += hn::Lanes(d)) {
        const auto across = hn::And(hn::Lt(hn::LoadU(d, &boxes.left[i]), hn::Set(d, area.right)),
                                    hn::Gt(hn::LoadU(d, &boxes.right[i]), hn::Set(d, area.left)));
        const auto down = hn::And(hn::Lt(hn::LoadU(d, &boxes.top[i]), hn::Set(d, area.bottom)),
                                  hn::Gt(hn::LoadU(d, &boxes.bottom[i]), hn::Set(d, area.top)));
        bits |= bits_from_mask(d, hn::And(across, down)) << i;
    }
    return static_cast<std::uint32_t>(bits);
}

/// Adds `opaque` to the covered pixels that start `shift` bits into `left`, and returns which rows of `visible` showed.
HWY_INLINE std::uint64_t cover(Words visible, Words opaque, std::uint64_t* left, std::uint64_t* right,
                               std::int32_t shift) {
    const WordTag d;
    const Words covered_left = hn::LoadU(d, left);
    const Words covered_right = hn::LoadU(d, right);
    hn::StoreU(hn::Or(covered_left, hn::ShiftLeftSame(opaque, shift)), d, left);
    hn::StoreU(hn::Or(covered_right, hn::ShiftRightSame(hn::ShiftRight<1>(opaque), 63 - shift)), d, right);
    return rows_with_bits(hn::AndNot(funnel(covered_left, covered_right, shift), visible));
}

inline Box cull(const Cull& shared) {
    const Cull job = shared;
    Box seen{job.size.width, job.size.height, 0, 0};
    for (std::int64_t x = 0; x < job.size.width; x += 64) {
        const std::ptrdiff_t column = x >> 6;
        std::uint64_t* left = job.covered + column * job.column_stride;
        for (std::int64_t top = 0; top < job.size.height; top += 64) {
            std::uint64_t rows = 0;
            for (std::int64_t y = top; y < HWY_MIN(top + 64, job.size.height); y += rows_at_once) {
                const Words visible =
                    within(within(inside(job.size, column, y), job.clip, column, y), job.visible, column, y);
                const Words opaque = job.occludes ? within(visible, job.opaque, column, y) : hn::Zero(WordTag());
                rows |= cover(visible, opaque, left + y, left + job.column_stride + y, job.shift) << (y - top);
            }
            if (rows != 0) {
                seen = {saturate(HWY_MIN(seen.left, x)), saturate(HWY_MIN(seen.top, top + std::countr_zero(rows))),
                        saturate(HWY_MIN(x + 64, job.size.width)),
                        saturate(HWY_MAX(seen.bottom, top + 64 - std::countl_zero(rows)))};
            }
        }
    }
    return seen;
}

/// The words after a mask's last row are those of its spare column, which is clear.
inline std::uint64_t cull_small(const Form& form, const std::uint64_t* opaque, std::uint64_t* covered,
                                std::ptrdiff_t column_stride, std::int32_t shift) {
    const WordTag d;
    const std::uint64_t* visible = form.visible;
    std::uint64_t seen = 0;
    for (std::ptrdiff_t y = 0, rows = form.trimmed.height; y < rows; y += rows_at_once) {
        seen |=
            cover(hn::LoadU(d, visible + y), hn::LoadU(d, opaque + y), covered + y, covered + column_stride + y, shift)
            << y;
    }
    return seen;
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
