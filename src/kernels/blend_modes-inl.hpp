// The separable blend modes of SVG and CSS. They use only float operations that IEEE 754 defines exactly, so every
// instruction set gives the same pixels.

#if defined(BLITLOOM_BLEND_MODES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_BLEND_MODES_INL
#undef BLITLOOM_BLEND_MODES_INL
#else
#define BLITLOOM_BLEND_MODES_INL
#endif

#include "kernels/conversions-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

using FloatTag = hn::ScalableTag<float>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats constant(float value) {
    return hn::Set(FloatTag(), value);
}

HWY_INLINE Floats screen(Floats a, Floats b) {
    return a + b - a * b;
}

HWY_INLINE Floats hard_light(Floats back, Floats front) {
    const Floats twice = front + front;
    return hn::IfThenElse(twice <= constant(1), back * twice, screen(back, twice - constant(1)));
}

HWY_INLINE Floats soft_light(Floats back, Floats front) {
    const Floats strength = front + front - constant(1);
    const Floats cubic = ((constant(16) * back - constant(12)) * back + constant(4)) * back;
    const Floats lighter = hn::IfThenElse(back <= constant(0.25F), cubic, hn::Sqrt(back));
    return back + strength * hn::IfThenElse(strength <= constant(0), back * (constant(1) - back), lighter - back);
}

/// min(1, a / b), where 0 / 0 is 0.
HWY_INLINE Floats capped_ratio(Floats a, Floats b) {
    return hn::Min(a / hn::Max(b, constant(1e-9F)), constant(1));
}

/// Mixes two colours from 0 to 1, which are not premultiplied.
HWY_INLINE Floats mix_channel(Floats back, Floats front, Blend mode) {
    switch (mode) {
    case Blend::multiply:
        return back * front;
    case Blend::screen:
        return screen(back, front);
    case Blend::overlay:
        return hard_light(front, back); // NOLINT(readability-suspicious-call-argument)
    case Blend::darken:
        return hn::Min(back, front);
    case Blend::lighten:
        return hn::Max(back, front);
    case Blend::color_dodge:
        return capped_ratio(back, constant(1) - front);
    case Blend::color_burn:
        return constant(1) - capped_ratio(constant(1) - back, front);
    case Blend::hard_light:
        return hard_light(back, front);
    case Blend::soft_light:
        return soft_light(back, front);
    case Blend::difference:
        return hn::Abs(back - front);
    default:
        return screen(back, front) - back * front;
    }
}

HWY_INLINE Floats channel(hn::Vec<PixelTag> pixels, int shift) {
    const auto bytes = hn::And(hn::ShiftRightSame(pixels, shift), hn::Set(PixelTag(), 255));
    return hn::ConvertTo(FloatTag(), hn::BitCast(hn::RebindToSigned<PixelTag>(), bytes));
}

inline void mix(const std::uint8_t* source, std::uint8_t* target, std::size_t count, Blend mode, std::uint32_t set) {
    const PixelTag d;
    const Floats full = constant(255);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        auto* at = reinterpret_cast<std::uint32_t*>(target) + i;
        const auto front = hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(source) + i);
        const auto back = hn::LoadU(d, at);
        const Floats front_alpha = channel(front, 24);
        const Floats back_alpha = channel(hn::Or(back, hn::Set(d, set)), 24);
        auto result = hn::And(source_over(d, front, back), hn::Set(d, alpha_bits));
        HWY_UNROLL(1)
        for (int shift = 0; shift < 24; shift += 8) {
            const Floats f = channel(front, shift);
            const Floats b = channel(back, shift);
            const Floats mixed = mix_channel(capped_ratio(b, back_alpha), capped_ratio(f, front_alpha), mode);
            const Floats sum = f * (full - back_alpha) + b * (full - front_alpha) + front_alpha * back_alpha * mixed;
            const Floats rounded = hn::Min(sum * constant(1.0F / 255) + constant(0.5F), full);
            const auto bytes = hn::BitCast(d, hn::ConvertTo(hn::RebindToSigned<PixelTag>(), rounded));
            result = hn::Or(result, hn::ShiftLeftSame(bytes, shift));
        }
        hn::StoreU(result, d, at);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
