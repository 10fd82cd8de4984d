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

template <class V>
HWY_INLINE V join_channels(V even, V odd) {
    return hn::Or(even, hn::ShiftLeft<8>(odd));
}

/// Multiplies even or odd channels by their exact fractions.
template <class D, class V>
HWY_INLINE V times_fractions(D d, V channels, std::uint32_t fractions) {
    const auto multiply = [](auto d16, auto a, auto b) HWY_ATTR {
        const hn::RebindToSigned<decltype(d16)> di;
        return hn::BitCast(d16, hn::MulFixedPoint15(hn::BitCast(di, a), hn::BitCast(di, b)));
    };
    return in_lanes_of<std::uint16_t>(d, multiply, channels, hn::Set(d, fractions));
}

/// Factors that are the same for every pixel take half the multiplies of scale_channels().
template <class D, class V>
HWY_INLINE V scale_by(D d, V pixels, const Factors& factors) {
    return join_channels(times_fractions(d, even_channels(d, pixels), factors.even),
                         times_fractions(d, odd_channels(d, pixels), factors.odd));
}

/// The sum of two results of scale_by(), for factors that add up to no more than 255.
template <class D, class V>
HWY_INLINE V weighted_sum(D d, V a, const Factors& of_a, V b, const Factors& of_b) {
    return join_channels(
        hn::Add(times_fractions(d, even_channels(d, a), of_a.even), times_fractions(d, even_channels(d, b), of_b.even)),
        hn::Add(times_fractions(d, odd_channels(d, a), of_a.odd), times_fractions(d, odd_channels(d, b), of_b.odd)));
}

/// Rounded to nearest, for 16-bit lanes of up to 255 * 255.
template <class D16, class V16>
HWY_INLINE V16 divide_by_255(D16 d16, V16 products) {
    return hn::MulHigh(hn::Add(products, hn::Set(d16, 128)), hn::Set(d16, 257));
}

/// Multiplies each channel by the same channel of `factors`.
template <class D, class V>
HWY_INLINE V multiply_channels(D d, V pixels, V factors) {
    const auto multiply = [](auto d16, auto a, auto b) HWY_ATTR {
        const auto low = hn::Set(d16, 0x00ff);
        const auto high = hn::Set(d16, 0xff00);
        return join_channels(divide_by_255(d16, hn::Mul(hn::And(a, low), hn::And(b, low))),
                             divide_by_255(d16, hn::MulHigh(hn::And(a, high), hn::And(b, high))));
    };
    return in_lanes_of<std::uint16_t>(d, multiply, pixels, factors);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
