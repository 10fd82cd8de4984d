// What happens to a vector of pixels. walk() takes each of these over a block.

#if defined(BLITLOOM_OPERATIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_OPERATIONS_INL
#undef BLITLOOM_OPERATIONS_INL
#else
#define BLITLOOM_OPERATIONS_INL
#endif

#include "kernels/extras-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <class D, class V>
HWY_INLINE V source_over(D d, V source, V target) {
    const V remaining = alpha_pair(d, hn::Not(source));
    return add_channels(d, source, scale_channels(d, target, remaining, remaining));
}

template <class D, class V>
HWY_INLINE V scale_by(D d, V pixels, std::uint32_t factor) {
    return scale_channels(d, pixels, hn::Set(d, factor & 0x00ff00ffU), hn::Set(d, (factor >> 8U) & 0x00ff00ffU));
}

/// From rgb565 to opaque 32-bit pixels.
template <class D, class V16>
HWY_INLINE hn::Vec<D> widened(D d, V16 narrow) {
    const auto pixels = hn::PromoteTo(d, narrow);
    const auto red_blue = hn::And(hn::Or(hn::ShiftLeft<8>(pixels), hn::ShiftLeft<3>(hn::And(pixels, hn::Set(d, 0x1f)))),
                                  hn::Set(d, 0xf800f8));
    const auto green = hn::And(hn::ShiftLeft<5>(pixels), hn::Set(d, 0xfc00));
    const auto low_red_blue = hn::And(hn::ShiftRight<5>(red_blue), hn::Set(d, 0x070007));
    const auto low_green = hn::And(hn::ShiftRight<6>(green), hn::Set(d, 0x0300));
    return hn::Or3(hn::Or3(red_blue, low_red_blue, green), low_green, hn::Set(d, alpha_bits));
}

template <class D16, class V>
HWY_INLINE hn::Vec<D16> narrowed(D16 d16, V pixels) {
    const hn::DFromV<V> d;
    const V packed = hn::Or3(hn::And(hn::ShiftRight<8>(pixels), hn::Set(d, 0xf800)),
                             hn::And(hn::ShiftRight<5>(pixels), hn::Set(d, 0x07e0)),
                             hn::And(hn::ShiftRight<3>(pixels), hn::Set(d, 0x001f)));
    // Not TruncateTo, which Highway 1.0.3 gets wrong for 256-bit vectors with VBMI.
    return hn::DemoteTo(d16, hn::BitCast(hn::RebindToSigned<decltype(d)>(), packed));
}

/// The defaults of an operation, whose apply() returns the new target pixels.
template <class TargetPixel, class SourcePixel = TargetPixel>
struct Operation {
    using Target = TargetPixel;
    using Source = SourcePixel;
    static constexpr bool reads_source = true;
    static constexpr bool reads_target = true;
    /// Whether source pixels equal to the block's value are left out.
    static constexpr bool keyed = false;
    /// Whether a whole vector of the source may be read at any of its pixels.
    static constexpr bool padded = false;
    /// Whether it is cheap and common enough to earn unrolled loops for narrow blocks.
    static constexpr bool hot = false;
};

template <class T>
struct Copy : Operation<T> {
    static constexpr bool reads_target = false;
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D /*d*/, V source, V /*target*/, std::uint32_t /*value*/) {
        return source;
    }
};

template <class T>
struct KeyedCopy : Copy<T> {
    static constexpr bool keyed = true;
};

template <class T>
struct Fill : Copy<T> {
    static constexpr bool reads_source = false;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V /*source*/, V /*target*/, std::uint32_t value) {
        return hn::Set(d, static_cast<T>(value));
    }
};

template <class T>
struct Raster : Operation<T> {
    template <class D>
    static HWY_INLINE hn::Vec<D> term(D d, std::uint32_t terms, RasterTerm which) {
        return hn::Set(d, static_cast<T>((terms & which) != 0 ? ~0U : 0U));
    }

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, std::uint32_t terms) {
        const V with_source = hn::Xor(hn::And(target, term(d, terms, term_both)), term(d, terms, term_source));
        const V without = hn::Xor(hn::And(target, term(d, terms, term_target)), term(d, terms, term_ones));
        return hn::Xor(hn::And(source, with_source), without);
    }
};

struct Over : Operation<std::uint32_t> {
    static constexpr bool hot = true;

    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, std::uint32_t /*value*/) {
        return source_over(d, source, target);
    }
};

struct OverScaled : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, std::uint32_t factor) {
        return source_over(d, scale_by(d, source, factor), target);
    }
};

struct Over565 : Operation<std::uint16_t, std::uint32_t> {
    template <class D, class V32, class V>
    static HWY_INLINE V apply(D d, V32 source, V target, std::uint32_t /*value*/) {
        const hn::DFromV<V32> d32;
        return narrowed(d, source_over(d32, source, widened(d32, target)));
    }
};

struct Add : Operation<std::uint32_t> {
    template <class D, class V>
    static HWY_INLINE V apply(D d, V source, V target, std::uint32_t /*value*/) {
        return add_channels(d, source, target);
    }
};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
