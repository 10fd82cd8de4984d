// Arithmetic on the channels of premultiplied 32-bit pixels. docs/pixels.md states each result.

#if defined(BLITLOOM_CHANNELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_CHANNELS_INL
#undef BLITLOOM_CHANNELS_INL
#else
#define BLITLOOM_CHANNELS_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Multiplies each channel by the same channel of `factors`.
template <class D, class V>
HWY_INLINE V multiply_channels(D d, V pixels, V factors) {
    const V low = hn::Set(d, 0x00ff00ffU);
    return scale_channels(d, pixels, hn::And(factors, low), hn::And(hn::ShiftRight<8>(factors), low));
}

template <class D, class V>
HWY_INLINE V scale_by(D d, V pixels, std::uint32_t factor) {
    return scale_channels(d, pixels, hn::Set(d, factor & 0x00ff00ffU), hn::Set(d, (factor >> 8U) & 0x00ff00ffU));
}

template <class D, class V>
HWY_INLINE V source_over(D d, V source, V target) {
    const V remaining = alpha_pair(d, hn::Not(source));
    return add_channels(d, source, scale_channels(d, target, remaining, remaining));
}

/// Cuts each channel to the pixel's alpha. Only a glowing pixel has more, and the blend modes see it as full.
template <class D, class V>
HWY_INLINE V without_glow(D d, V pixels) {
    return in_lanes_of<std::uint8_t>(
        d, [](auto, auto a, auto b) HWY_ATTR { return hn::Min(a, b); }, pixels, alpha_in_each_byte(d, pixels));
}

template <class D, class V>
HWY_INLINE V swap_red_blue(D d, V pixels) {
    const V red_blue = hn::And(pixels, hn::Set(d, 0x00ff00ffU));
    return hn::Or3(hn::Xor(pixels, red_blue), hn::ShiftLeft<16>(red_blue), hn::ShiftRight<16>(red_blue));
}

/// Calls `function(tag, a, b, rest...)` on the channels of `a` and `b` in 16-bit lanes, and gathers the bytes that it
/// returns. Each of the rest has one number for a pixel, in both of its halves.
template <class D, class Function, class V, class... Rest>
HWY_INLINE V each_channel(D d, Function function, V a, V b, Rest... rest) {
    const V low = hn::Set(d, 0x00ff00ffU);
    const V even = in_lanes_of<std::uint16_t>(d, function, hn::And(a, low), hn::And(b, low), rest...);
    const V odd = in_lanes_of<std::uint16_t>(d, function, hn::And(hn::ShiftRight<8>(a), low),
                                             hn::And(hn::ShiftRight<8>(b), low), rest...);
    return hn::Or(even, hn::ShiftLeft<8>(odd));
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
