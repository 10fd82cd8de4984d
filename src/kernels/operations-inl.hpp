// What happens to one vector of pixels. Any traversal can take any of these over its pixels.

#if defined(BLITLOOM_OPERATIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_OPERATIONS_INL
#undef BLITLOOM_OPERATIONS_INL
#else
#define BLITLOOM_OPERATIONS_INL
#endif

#include "kernels/blend_modes-inl.hpp"
#include "kernels/packed-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// The defaults of an operation, whose apply() returns the new target pixels.
template <class TargetPixel, class SourcePixel = TargetPixel>
struct Operation {
    using Target = TargetPixel;
    using Source = SourcePixel;
    static constexpr bool reads_source = true;
    static constexpr bool reads_target = true;
    /// Whether it leaves the target alone under a clear source pixel, so that a form's holes need no mask.
    static constexpr bool skips_clear = true;
    /// Whether it copies an opaque source pixel.
    static constexpr bool copies_opaque = false;
    /// Whether source pixels that equal the key are left out.
    static constexpr bool keyed = false;
    /// Whether it is no more than memcpy or memset.
    static constexpr bool verbatim = false;
    /// Whether a whole vector of the source may be read at any of its pixels.
    static constexpr bool padded = false;
    /// Whether it is cheap and common enough to earn unrolled loops for narrow blocks.
    static constexpr bool hot = false;
};

/// For whole rows of a form, which may be read past their end and whose masks are clear there.
template <class Base>
struct Padded : Base {
    static constexpr bool padded = true;
};

template <class T>
struct Copy : Operation<T> {
    static constexpr bool reads_target = false;
    static constexpr bool skips_clear = false;
    static constexpr bool verbatim = true;
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D /*d*/, V source, V /*target*/, const Inputs& /*operands*/) {
        return source;
    }
};

template <class T>
struct KeyedCopy : Copy<T> {
    static constexpr bool keyed = true;
    static constexpr bool verbatim = false;
};

template <class T>
struct Fill : Copy<T> {
    static constexpr bool reads_source = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V /*source*/, V /*target*/, const Inputs& operands) {
        return hn::Set(d, static_cast<T>(operands.value));
    }
};

template <class T>
struct Raster : Operation<T> {
    template <class D>
    static HWY_INLINE hn::Vec<D> term(D d, std::uint32_t terms, RasterTerm which) {
        return hn::Set(d, static_cast<T>((terms & which) != 0 ? ~0U : 0U));
    }

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const std::uint32_t terms = operands.extra;
        const V with_source = hn::Xor(hn::And(target, term(d, terms, term_both)), term(d, terms, term_source));
        const V without = hn::Xor(hn::And(target, term(d, terms, term_target)), term(d, terms, term_ones));
        return hn::Xor(hn::And(source, with_source), without);
    }
};

template <class D, class V>
HWY_INLINE V with_alpha(D d, V source, const Inputs& operands) {
    return hn::Or(source, hn::Set(d, operands.extra & opaque_source));
}

/// A source as a blend sees it: with an alpha, and multiplied by the factor.
template <class D, class V>
HWY_INLINE V scaled(D d, V source, const Inputs& operands) {
    return scale_by(d, with_alpha(d, source, operands), operands.value_factors);
}

/// The same for a blend that often has no factor. The test goes the same way for a whole draw.
template <class D, class V>
HWY_INLINE V scaled_if_needed(D d, V source, const Inputs& operands) {
    return (~operands.value | (operands.extra & opaque_source)) == 0 ? source : scaled(d, source, operands);
}

struct Over : Operation<std::uint32_t> {
    static constexpr bool copies_opaque = true;
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& /*operands*/) {
        return source_over(d, source, target);
    }
};

struct OverScaled : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        return source_over(d, scaled(d, source, operands), target);
    }
};

/// OverScaled for an opaque source, which leaves the same share of every target pixel.
struct Fade : Operation<std::uint32_t> {
    static constexpr bool skips_clear = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        return weighted_sum(d, with_alpha(d, source, operands), operands.value_factors, target, operands.remaining);
    }
};

struct Replace : Operation<std::uint32_t> {
    static constexpr bool reads_target = false;
    static constexpr bool skips_clear = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V /*target*/, const Inputs& operands) {
        return scaled(d, source, operands);
    }
};

struct Add : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        return add_channels(d, scaled_if_needed(d, source, operands), target);
    }
};

/// Onto an opaque target, multiply is t * (1 - sa + s).
struct Multiply : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const V s = scaled_if_needed(d, source, operands);
        const V factors = add_channels(d, hn::Not(alpha_in_each_byte(d, s)), hn::And(s, hn::Set(d, color_bits)));
        return hn::Add(hn::And(s, hn::Set(d, alpha_bits)), multiply_channels(d, target, factors));
    }
};

/// Onto any target, screen is s + t * (1 - s).
struct Screen : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const V s = scaled_if_needed(d, source, operands);
        return hn::Add(s, multiply_channels(d, target, hn::Not(s)));
    }
};

/// Onto an opaque target, darken is t * (1 - sa) + min(s, t * sa), and lighten has the maximum. That is the minimum of
/// the inverted channels, inverted, and is also what alpha needs in both.
struct DarkenOrLighten : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const V s = without_glow(d, scaled_if_needed(d, source, operands));
        const V alpha = alpha_pair(d, s);
        const V under = scale_channels(d, target, alpha, alpha);
        const V invert = hn::Set(d, blend_of(operands.extra) == Blend::darken ? alpha_bits : ~0U);
        return hn::Add(hn::Sub(target, under),
                       hn::Xor(min_channels(d, hn::Xor(s, invert), hn::Xor(under, invert)), invert));
    }
};

/// Onto an opaque target, difference is s + t - 2 * min(s, t * sa), and exclusion has s in place of sa. Alpha takes
/// the last term once.
struct DifferenceOrExclusion : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const auto half = [](auto d16, auto s, auto t, auto weight, auto times) HWY_ATTR {
            const auto front = hn::Mul(s, hn::Set(d16, 255));
            const auto overlap = hn::Mul(hn::Min(front, hn::Mul(t, weight)), times);
            return divide_by_255(d16, hn::Sub(hn::Add(front, hn::Mul(t, hn::Set(d16, 255))), overlap));
        };
        const V s = without_glow(d, scaled_if_needed(d, source, operands));
        const V even = even_channels(d, s);
        const V odd = odd_channels(d, s);
        const V alpha = alpha_pair(d, s);
        const bool difference = blend_of(operands.extra) == Blend::difference;
        return join_channels(in_lanes_of<std::uint16_t>(d, half, even, even_channels(d, target),
                                                        difference ? alpha : even, hn::Set(d, 0x00020002)),
                             in_lanes_of<std::uint16_t>(d, half, odd, odd_channels(d, target), difference ? alpha : odd,
                                                        hn::Set(d, 0x00010002)));
    }
};

/// Between opaque pixels, darken is the minimum, lighten the maximum, and difference the one less the other.
struct Compare : Operation<std::uint32_t> {
    static constexpr bool skips_clear = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const Blend mode = blend_of(operands.extra);
        const auto compare = [mode](auto, auto s, auto t) HWY_ATTR {
            if (mode == Blend::difference) {
                return hn::Sub(hn::Max(s, t), hn::Min(s, t));
            }
            return mode == Blend::darken ? hn::Min(s, t) : hn::Max(s, t);
        };
        return hn::Or(in_lanes_of<std::uint8_t>(d, compare, scaled_if_needed(d, source, operands), target),
                      hn::Set(d, alpha_bits));
    }
};

/// The five modes above that need an opaque target, onto one with alpha, and the five in floats onto any.
struct Separable : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, const Inputs& operands) {
        const V s = scaled_if_needed(d, source, operands);
        const Blend mode = blend_of(operands.extra);
        return has_integer_form(mode) ? blend_in_integers(d, s, target, mode)
                                      : blend_in_floats<D>(s, target, operands.extra);
    }
};

/// A fill with one colour, by `normal`, `add`, `multiply` or `screen`.
struct ScaleAndAdd : Operation<std::uint32_t> {
    static constexpr bool reads_source = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V /*source*/, V target, const Inputs& operands) {
        return add_channels(d, hn::Set(d, operands.value), scale_by(d, target, operands.extra_factors));
    }
};

// Onto 16 bits, where a source comes as Halves.

template <class Packing>
struct PackedOver : Operation<std::uint16_t, std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, const Halves<D>& source, V target, const Inputs& /*operands*/) {
        const V remaining = hn::ShiftRight<8>(hn::Not(source.high));
        return Packing::scale_and_add(
            d, target, [&](int) HWY_ATTR { return remaining; }, source, true);
    }
};

template <class Packing>
struct PackedScaleAndAdd : Operation<std::uint16_t> {
    static constexpr bool reads_source = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V /*source*/, V target, const Inputs& operands) {
        const auto factor = [&](int channel) HWY_ATTR {
            return hn::Set(d, static_cast<std::uint8_t>(operands.extra >> (8 * channel)));
        };
        const Halves<D> color{hn::Set(d, static_cast<std::uint16_t>(operands.value)),
                              hn::Set(d, static_cast<std::uint16_t>(operands.value >> 16U))};
        // A fill that replaces pixels is no blend, and never comes here.
        return Packing::scale_and_add(d, target, factor, color, false);
    }
};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
