// Arithmetic on the channels of premultiplied 32-bit pixels. docs/pixels.md states each result.

#if defined(BLITLOOM_CHANNELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_CHANNELS_INL
#undef BLITLOOM_CHANNELS_INL
#else
#define BLITLOOM_CHANNELS_INL
#endif

#include "kernels/extras-inl.hpp"
#include "kernels/fractions.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// A factor that is the same for every pixel takes half the multiplies of scale_channels().
template <class D, class V>
HWY_INLINE V scale_by(D d, V pixels, const Factors& factors) {
    if constexpr (lanes_of<std::uint32_t> == 1) {
        return scale_channels(d, pixels, hn::Set(d, factors.bytes & 0x00ff00ffU),
                              hn::Set(d, (factors.bytes >> 8U) & 0x00ff00ffU));
    } else {
        const auto scale = [](auto d16, auto halves, auto even, auto odd) HWY_ATTR {
            const hn::RebindToSigned<decltype(d16)> di;
            const auto times = [&](auto channels, auto fractions) HWY_ATTR {
                return hn::BitCast(d16, hn::MulFixedPoint15(hn::BitCast(di, channels), hn::BitCast(di, fractions)));
            };
            return hn::Or(times(hn::And(halves, hn::Set(d16, 255)), even),
                          hn::ShiftLeft<8>(times(hn::ShiftRight<8>(halves), odd)));
        };
        return in_lanes_of<std::uint16_t>(d, scale, pixels, hn::Set(d, factors.even), hn::Set(d, factors.odd));
    }
}

template <class D, class V>
HWY_INLINE V source_over(D d, V source, V target) {
    const V remaining = alpha_pair(d, hn::Not(source));
    return add_channels(d, source, scale_channels(d, target, remaining, remaining));
}

template <class D, class V>
HWY_INLINE V min_channels(D d, V a, V b) {
    return in_lanes_of<std::uint8_t>(
        d, [](auto, auto x, auto y) HWY_ATTR { return hn::Min(x, y); }, a, b);
}

/// Cuts each channel to the pixel's alpha. Only a glowing pixel has more, and the blend modes see it as full.
template <class D, class V>
HWY_INLINE V without_glow(D d, V pixels) {
    return min_channels(d, pixels, alpha_in_each_byte(d, pixels));
}

template <class D, class V>
HWY_INLINE V swap_red_blue(D d, V pixels) {
    const V red_blue = hn::And(pixels, hn::Set(d, 0x00ff00ffU));
    return hn::Or3(hn::Xor(pixels, red_blue), hn::ShiftLeft<16>(red_blue), hn::ShiftRight<16>(red_blue));
}

// For arithmetic that needs 16 bits, the channels are taken apart into two halves: blue and red, and green and alpha.

template <class D, class V>
HWY_INLINE V even_channels(D d, V pixels) {
    return hn::And(pixels, hn::Set(d, 0x00ff00ffU));
}

template <class D, class V>
HWY_INLINE V odd_channels(D d, V pixels) {
    return in_lanes_of<std::uint16_t>(
        d, [](auto, auto halves) HWY_ATTR { return hn::ShiftRight<8>(halves); }, pixels);
}

/// Multiplies each channel by the same channel of `factors`.
template <class D, class V>
HWY_INLINE V multiply_channels(D d, V pixels, V factors) {
    return scale_channels(d, pixels, even_channels(d, factors), odd_channels(d, factors));
}

template <class V>
HWY_INLINE V join_channels(V even, V odd) {
    return hn::Or(even, hn::ShiftLeft<8>(odd));
}

/// Rounded to nearest, for 16-bit lanes of up to 255 * 255.
template <class D16, class V16>
HWY_INLINE V16 divide_by_255(D16 d16, V16 products) {
    return hn::MulHigh(hn::Add(products, hn::Set(d16, 128)), hn::Set(d16, 257));
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
