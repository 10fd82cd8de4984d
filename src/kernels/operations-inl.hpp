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
    static constexpr bool verbatim = true;
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D /*d*/, V source, V /*target*/, Operands /*operands*/) {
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
    static HWY_INLINE V apply(D d, V /*source*/, V /*target*/, Operands operands) {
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
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        const std::uint32_t terms = operands.extra;
        const V with_source = hn::Xor(hn::And(target, term(d, terms, term_both)), term(d, terms, term_source));
        const V without = hn::Xor(hn::And(target, term(d, terms, term_target)), term(d, terms, term_ones));
        return hn::Xor(hn::And(source, with_source), without);
    }
};

/// A source as a blend sees it: with an alpha, and multiplied by the factor.
template <class D, class V>
HWY_INLINE V scaled(D d, V source, Operands operands) {
    return scale_by(d, hn::Or(source, hn::Set(d, operands.extra & opaque_source)), operands.value);
}

/// The same for a blend that often has no factor. The test goes the same way for a whole draw.
template <class D, class V>
HWY_INLINE V scaled_if_needed(D d, V source, Operands operands) {
    return operands.value == unit_factor ? hn::Or(source, hn::Set(d, operands.extra & opaque_source))
                                         : scaled(d, source, operands);
}

struct Over : Operation<std::uint32_t> {
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands /*operands*/) {
        return source_over(d, source, target);
    }
};

struct OverScaled : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        return source_over(d, scaled(d, source, operands), target);
    }
};

struct Replace : Operation<std::uint32_t> {
    static constexpr bool reads_target = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V /*target*/, Operands operands) {
        return scaled(d, source, operands);
    }
};

struct Add : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        return add_channels(d, scaled_if_needed(d, source, operands), target);
    }
};

/// Onto an opaque target, multiply is t * (1 - sa + s).
struct Multiply : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        const V s = without_glow(d, scaled_if_needed(d, source, operands));
        const V alpha = hn::And(s, hn::Set(d, alpha_bits));
        const V factors = hn::Add(hn::Not(alpha_in_each_byte(d, s)), hn::Xor(s, alpha));
        return hn::Add(alpha, multiply_channels(d, target, factors));
    }
};

/// Onto an opaque target, screen is s + t * (1 - s).
struct Screen : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        const V s = without_glow(d, scaled_if_needed(d, source, operands));
        return hn::Add(s, multiply_channels(d, target, hn::Not(s)));
    }
};

struct Separable : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, Operands operands) {
        return blend_separable<D>(scaled_if_needed(d, source, operands), target, operands.extra);
    }
};

/// A fill with one colour, by any of the blends above but the last.
struct ScaleAndAdd : Operation<std::uint32_t> {
    static constexpr bool reads_source = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V /*source*/, V target, Operands operands) {
        return add_channels(d, hn::Set(d, operands.value), scale_by(d, target, operands.extra));
    }
};

/// One of the 32-bit blends, onto a target of 16 bits.
template <class Packing, class Blend32>
struct OnPacked : Operation<std::uint16_t, std::uint32_t> {
    static constexpr bool reads_source = Blend32::reads_source;

    template <class D, class V32, class V>
    static HWY_INLINE V apply(D d, V32 source, V target, Operands operands) {
        const hn::DFromV<V32> d32;
        // A fill that replaces pixels is no blend, and never comes here.
        return Packing::narrow_blended(d, target, Blend32::apply(d32, source, Packing::widen(d32, target), operands),
                                       reads_source);
    }
};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
