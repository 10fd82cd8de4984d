// The two formats of 16 bits, and how a blend's result is rounded to them.

#if defined(BLITLOOM_PACKED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_PACKED_INL
#undef BLITLOOM_PACKED_INL
#else
#define BLITLOOM_PACKED_INL
#endif

#include "kernels/channels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Rounds the change that a blend has made to a widened pixel, so that narrowing will not lose it.
///
/// A channel of 5 bits moves in steps of 8 levels, and green in steps of 4. Cutting a faint change to those stalls red
/// and blue while green goes on, so a fade to black turns pink and never arrives. Here a change of under 32 levels is
/// rounded up to whole steps of 8, which keeps the three channels together.
template <class D, class V>
HWY_INLINE V round_change(D d, V before, V after) {
    const auto round = [](auto d8, auto old, auto now) HWY_ATTR {
        const auto up = hn::SaturatedSub(now, old);
        const auto down = hn::SaturatedSub(old, now);
        const auto seven = hn::Set(d8, 7);
        const auto stepped = hn::SaturatedSub(hn::SaturatedAdd(old, hn::AndNot(seven, hn::Add(up, seven))),
                                              hn::AndNot(seven, hn::Add(down, seven)));
        return hn::IfThenElse(hn::Eq(hn::And(hn::Or(up, down), hn::Set(d8, 0xe0)), hn::Zero(d8)), stepped, now);
    };
    return in_lanes_of<std::uint8_t>(d, round, before, after);
}

/// 5 bits of red, then those of green, then 5 of blue.
template <int GreenBits>
struct Packed {
    static constexpr int red_shift = 5 + GreenBits;

    /// A field as 8 bits. The multiply repeats its top bits below it, so that all ones become 255.
    template <int Shift, int Bits, class D16, class V16>
    static HWY_INLINE V16 level(D16 d, V16 pixels) {
        const auto top = static_cast<std::uint16_t>(0xffffU << (16 - Bits));
        return hn::MulHigh(hn::And(hn::ShiftLeft<16 - Shift - Bits>(pixels), hn::Set(d, top)),
                           hn::Set(d, 256 + (256 >> Bits)));
    }

    /// The low and the high half of the 32-bit pixels, whose alpha is 0.
    template <class D16, class V16>
    static HWY_INLINE V16 green_blue(D16 d, V16 pixels) {
        return hn::Or(level<0, 5>(d, pixels), hn::ShiftLeft<8>(level<5, GreenBits>(d, pixels)));
    }
    template <class D16, class V16>
    static HWY_INLINE V16 red(D16 d, V16 pixels) {
        return level<red_shift, 5>(d, pixels);
    }

    template <class D, class V16>
    static HWY_INLINE hn::Vec<D> widen(D d, V16 pixels) {
        const hn::DFromV<V16> d16;
        return hn::Or(hn::PromoteTo(d, green_blue(d16, pixels)), hn::ShiftLeft<16>(hn::PromoteTo(d, red(d16, pixels))));
    }

    /// Drops the low bits. The result is still in 32-bit lanes.
    template <class D, class V>
    static HWY_INLINE V pack(D d, V pixels) {
        return hn::Or3(hn::And(hn::ShiftRight<19 - red_shift>(pixels), hn::Set(d, 31U << red_shift)),
                       hn::And(hn::ShiftRight<11 - GreenBits>(pixels), hn::Set(d, ((1U << GreenBits) - 1) << 5U)),
                       hn::And(hn::ShiftRight<3>(pixels), hn::Set(d, 31)));
    }

    /// Not TruncateTo, which Highway 1.0.3 gets wrong for 256-bit vectors with VBMI.
    template <class D16, class V>
    static HWY_INLINE hn::Vec<D16> demote(D16 d16, V packed) {
        return hn::DemoteTo(d16, hn::BitCast(hn::RebindToSigned<hn::DFromV<V>>(), packed));
    }

    /// Stores `after`, which a blend has made of the widened `target`, and which thus has the source's alpha. With
    /// `replaces`, an opaque source pixel gives what a copy of it would.
    template <class D16, class V16, class V>
    static HWY_INLINE V16 narrow_blended(D16 d16, V16 target, V after, bool replaces) {
        const hn::DFromV<V> d;
        const V alpha = hn::ShiftRight<24>(after);
        const V rounded = round_change(d, widen(d, target), after);
        V packed = pack(d, replaces ? hn::IfThenElse(hn::Eq(alpha, hn::Set(d, 255)), after, rounded) : rounded);
        if constexpr (GreenBits == 5) {
            // A clear source pixel changes nothing, not even the top bit.
            const V top = hn::And(hn::PromoteTo(d, target), hn::Set(d, 0x8000));
            packed = hn::Or(packed, hn::IfThenElseZero(hn::Eq(alpha, hn::Zero(d)), top));
        }
        return demote(d16, packed);
    }
};

using Rgb565 = Packed<6>;
using Rgb555 = Packed<5>;

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
