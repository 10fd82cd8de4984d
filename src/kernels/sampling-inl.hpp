// What stretches and transforms share: storing sampled pixels, and the arithmetic of the bilinear filter.

#if defined(BLITLOOM_SAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_SAMPLING_INL
#undef BLITLOOM_SAMPLING_INL
#else
#define BLITLOOM_SAMPLING_INL
#endif

#include "kernels/operations-inl.hpp"
#include "kernels/row-inl.hpp"
#include "kernels/sampling.hpp"

#include <algorithm>
#include <cmath>

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

using FloatTag = hn::ScalableTag<float>;
using IndexTag = hn::ScalableTag<std::int32_t>;

/// A Step for a vector of sampled pixels. With Partial, only those in `lanes` change the target.
template <class Op, std::int32_t N, bool Partial, class V, class M>
HWY_INLINE auto compute_sampled(const typename Op::Target* target, V pixels, M lanes, const Inputs& operands) {
    using S = Step<Op, N>;
    const typename S::D d;
    const V under = Partial && hardware_masks ? hn::MaskedLoad(lanes, d, target) : hn::LoadU(d, target);
    return S::template combine<Partial>(pixels, under, lanes, operands);
}

/// Stores 32-bit lanes as pixels of a size that holds them. TruncateTo() would do, but Highway 1.0.3 gets its bytes
/// wrong on AVX-512.
template <class D, class T>
HWY_INLINE void store_narrowed(hn::Vec<D> lanes, D d, T* out) {
    if constexpr (sizeof(T) == 4) {
        hn::StoreU(lanes, d, out);
    } else {
        const hn::Rebind<T, D> narrow;
        hn::StoreU(hn::DemoteTo(narrow, hn::BitCast(hn::RebindToSigned<D>(), lanes)), narrow, out);
    }
}

/// (a * (256 - share) + b * share + 128) / 256 for each channel. The share is in both halves of its lane.
template <class V>
HWY_INLINE V mix_channels(V a, V b, V share) {
    const auto mix = [](auto d16, auto from, auto to, auto part) HWY_ATTR {
        const auto start = hn::Or(hn::ShiftLeft<8>(from), hn::Set(d16, 128));
        return hn::ShiftRight<8>(hn::Add(start, hn::Mul(hn::Sub(to, from), part)));
    };
    const PixelTag d;
    return join_channels(in_lanes_of<std::uint16_t>(d, mix, even_channels(d, a), even_channels(d, b), share),
                         in_lanes_of<std::uint16_t>(d, mix, odd_channels(d, a), odd_channels(d, b), share));
}

HWY_INLINE hn::Vec<PixelTag> mix_pair(const std::uint8_t* pairs, std::size_t first, hn::Vec<PixelTag> shares) {
    hn::Vec<PixelTag> left;
    hn::Vec<PixelTag> right;
    load_pairs(reinterpret_cast<const std::uint32_t*>(pairs) + 2 * first, left, right);
    return mix_channels(left, right, shares);
}

inline void interpolate(const std::uint8_t* above, const std::uint8_t* below, const std::uint32_t* weights,
                        std::uint8_t* out, std::size_t count) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto both = hn::LoadU(d, weights + i);
        const auto across = hn::Or(hn::And(both, hn::Set(d, 0xffff)), hn::ShiftLeft<16>(both));
        const auto down = hn::Or(hn::AndNot(hn::Set(d, 0xffff), both), hn::ShiftRight<16>(both));
        hn::StoreU(mix_channels(mix_pair(above, i, across), mix_pair(below, i, across), down), d,
                   reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

inline void mix_pairs(const std::uint8_t* pairs, const std::uint32_t* shares, std::uint8_t* out, Size size) {
    const PixelTag d;
    const auto width = static_cast<std::size_t>(size.width);
    for (std::size_t row = 0; row < width * static_cast<std::size_t>(size.height); row += width) {
        for (std::size_t x = 0; x < width; x += hn::Lanes(d)) {
            hn::StoreU(mix_pair(pairs, row + x, hn::LoadU(d, shares + x)), d,
                       reinterpret_cast<std::uint32_t*>(out) + row + x);
        }
    }
}

inline void mix_rows(const std::uint8_t* upper, const std::uint8_t* lower, std::uint32_t share, std::uint8_t* out,
                     std::size_t count) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto mixed =
            mix_channels(hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(upper) + i),
                         hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(lower) + i), hn::Set(d, share * 0x10001U));
        hn::StoreU(mixed, d, reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
