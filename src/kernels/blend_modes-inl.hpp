// The separable blend modes of SVG and CSS, on premultiplied pixels.
//
// With colours s and t and alphas sa and ta, each is s * (1 - ta) + t * (1 - sa) + sa * ta * mode(t / ta, s / sa). For
// six modes the divisions cancel, which leaves exact integers. The other five use only float operations that IEEE 754
// defines exactly, so every instruction set gives the same pixels.

#if defined(BLITLOOM_BLEND_MODES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_BLEND_MODES_INL
#undef BLITLOOM_BLEND_MODES_INL
#else
#define BLITLOOM_BLEND_MODES_INL
#endif

#include "kernels/channels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// sa * ta * mode(), in 65025ths, for colours that do not exceed their alphas. `colors` is clear in the lanes that hold
/// alpha, where the result must be sa * ta.
template <class V16>
HWY_INLINE V16 integer_mode(V16 s, V16 t, V16 sa, V16 ta, V16 colors, Blend mode) {
    if (mode == Blend::multiply) {
        return hn::Mul(s, t);
    }
    const V16 front = hn::Mul(s, ta);
    const V16 back = hn::Mul(t, sa);
    if (mode == Blend::exclusion) {
        const V16 both = hn::Mul(s, t);
        return hn::Sub(hn::Add(front, hn::Sub(back, both)), hn::And(both, colors));
    }
    const V16 least = hn::Min(front, back);
    const V16 most = hn::Max(front, back);
    return mode == Blend::darken ? least : (mode == Blend::lighten ? most : hn::Sub(most, hn::And(least, colors)));
}

/// For a target with alpha.
template <class D, class V>
HWY_INLINE V blend_in_integers(D d, V source, V target, Blend mode) {
    const auto half = [mode](auto d16, auto s, auto t, auto sa, auto ta, auto colors) HWY_ATTR {
        const auto full = hn::Set(d16, 255);
        const auto apart = hn::SaturatedAdd(hn::Mul(s, hn::Xor(ta, full)), hn::Mul(t, hn::Xor(sa, full)));
        const auto sum = hn::SaturatedAdd(apart, integer_mode(hn::Min(s, sa), hn::Min(t, ta), sa, ta, colors, mode));
        return divide_by_255(d16, hn::Min(sum, hn::Set(d16, 65025)));
    };
    const V sa = alpha_pair(d, source);
    const V ta = alpha_pair(d, target);
    return join_channels(in_lanes_of<std::uint16_t>(d, half, even_channels(d, source), even_channels(d, target), sa, ta,
                                                    hn::Set(d, ~0U)),
                         in_lanes_of<std::uint16_t>(d, half, odd_channels(d, source), odd_channels(d, target), sa, ta,
                                                    hn::Set(d, 0xffff)));
}

/// The modes that need colours from 0 to 1, which are not premultiplied.
template <class D>
struct FloatModes {
    using Tag = hn::Rebind<float, D>;
    using Floats = hn::Vec<Tag>;

    static HWY_INLINE Floats constant(float value) { return hn::Set(Tag(), value); }

    static HWY_INLINE Floats hard_light(Floats back, Floats front) {
        const Floats twice = front + front;
        const Floats excess = twice - constant(1);
        return hn::IfThenElse(twice <= constant(1), back * twice, back + excess - back * excess);
    }

    static HWY_INLINE Floats soft_light(Floats back, Floats front) {
        const Floats strength = front + front - constant(1);
        const Floats cubic = ((constant(16) * back - constant(12)) * back + constant(4)) * back;
        const Floats lighter = hn::IfThenElse(back <= constant(0.25F), cubic, hn::Sqrt(back));
        return back + strength * hn::IfThenElse(strength <= constant(0), back * (constant(1) - back), lighter - back);
    }

    /// min(1, a / b), where 0 / 0 is 0.
    static HWY_INLINE Floats capped_ratio(Floats a, Floats b) {
        return hn::Min(a / hn::Max(b, constant(1e-9F)), constant(1));
    }

    static HWY_INLINE Floats mix(Floats back, Floats front, Blend mode) {
        switch (mode) {
        case Blend::overlay:
            return hard_light(front, back); // NOLINT(readability-suspicious-call-argument)
        case Blend::color_dodge:
            return capped_ratio(back, constant(1) - front);
        case Blend::color_burn:
            return constant(1) - capped_ratio(constant(1) - back, front);
        case Blend::hard_light:
            return hard_light(back, front);
        default:
            return soft_light(back, front);
        }
    }

    static HWY_INLINE Floats channel(hn::Vec<D> pixels, int shift) {
        const auto bytes = hn::And(hn::ShiftRightSame(pixels, shift), hn::Set(D(), 255));
        return hn::ConvertTo(Tag(), hn::BitCast(hn::RebindToSigned<D>(), bytes));
    }

    static HWY_INLINE hn::Vec<D> blend(hn::Vec<D> source, hn::Vec<D> target, Blend mode) {
        const Floats full = constant(255);
        const Floats sa = channel(source, 24);
        const Floats ta = channel(target, 24);
        auto result = hn::Zero(D());
        HWY_UNROLL(1)
        for (int shift = 0; shift < 24; shift += 8) {
            const Floats s = channel(source, shift);
            const Floats t = channel(target, shift);
            const Floats sum =
                s * (full - ta) + t * (full - sa) + sa * ta * mix(capped_ratio(t, ta), capped_ratio(s, sa), mode);
            const Floats rounded = hn::Min(sum * constant(1.0F / 255) + constant(0.5F), full);
            const auto bytes = hn::BitCast(D(), hn::ConvertTo(hn::RebindToSigned<D>(), rounded));
            result = hn::Or(result, hn::ShiftLeftSame(bytes, shift));
        }
        return result;
    }
};

/// `how` is a Blend with its BlendFlags. It is too long to repeat in every loop, and long enough to be worth a call.
template <class D>
HWY_NOINLINE hn::Vec<D> blend_in_floats(hn::Vec<D> source, hn::Vec<D> target, std::uint32_t how) {
    const D d;
    const auto back = hn::Or(target, hn::Set(d, (how & opaque_target) != 0 ? alpha_bits : 0));
    return hn::Or(FloatModes<D>::blend(source, back, blend_of(how)),
                  hn::And(hn::Set(d, alpha_bits), source_over(d, source, target)));
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
