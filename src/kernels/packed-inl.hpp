// The two formats of 16 bits, and how a blend's result is rounded to them. All of it works in 16-bit lanes, so that a
// vector holds twice as many pixels as it would of 32 bits.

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
/// rounded up to whole steps of 8, which keeps the three channels together. It leaves the lanes alone where `exact` is
/// all ones.
template <class D, class V>
HWY_INLINE V round_change(D d, V before, V after, V exact) {
    const auto round = [](auto d8, auto old, auto now, auto skipped) HWY_ATTR {
        // With this added, a change of 32 levels or more has its top bit set.
        const auto bias = hn::Or(skipped, hn::Set(d8, 96));
        const auto up = gap_to_eight(d8, hn::SaturatedAdd(hn::SaturatedSub(now, old), bias));
        const auto down = gap_to_eight(d8, hn::SaturatedAdd(hn::SaturatedSub(old, now), bias));
        return hn::SaturatedSub(hn::SaturatedAdd(now, up), down);
    };
    return in_lanes_of<std::uint8_t>(d, round, before, after, exact);
}

/// level * factor / 255, rounded, in one multiply by 128.5 * factor 32768ths. That is exact for the 32 levels that 5
/// bits widen to, though not for every byte.
template <class D, class V>
HWY_INLINE V scale_five_bit_level(D d, V level, V factor) {
    const hn::RebindToSigned<D> di;
    const auto fraction = hn::SaturatedAdd(hn::BitCast(di, hn::ShiftLeft<7>(factor)),
                                           hn::BitCast(di, hn::AverageRound(factor, hn::Zero(d))));
    return hn::BitCast(d, hn::MulFixedPoint15(hn::BitCast(di, level), fraction));
}

/// 5 bits of red, then those of green, then 5 of blue.
template <int GreenBits>
struct Packed {
    static constexpr int red_shift = 5 + GreenBits;

    /// A field as 8 bits. The multiply repeats its top bits below it, so that all ones become 255.
    template <int Shift, int Bits, class D, class V>
    static HWY_INLINE V level(D d, V pixels) {
        constexpr std::uint16_t repeat = 256 + (256 >> Bits);
        if constexpr (Shift == 0) {
            return hn::MulHigh(hn::ShiftLeft<16 - Bits>(pixels), hn::Set(d, repeat));
        } else {
            return hn::MulHigh(hn::And(pixels, hn::Set(d, ((1U << Bits) - 1) << Shift)),
                               hn::Set(d, repeat << (16 - Shift - Bits)));
        }
    }

    /// With an alpha of 0. `change(level, channel)` is applied to each, where blue is channel 0.
    template <class D, class V, class Change>
    static HWY_INLINE Halves<D> widen(D d, V pixels, Change change) {
        return {hn::Or(change(level<0, 5>(d, pixels), 0), hn::ShiftLeft<8>(change(level<5, GreenBits>(d, pixels), 1))),
                change(level<red_shift, 5>(d, pixels), 2)};
    }
    template <class D, class V>
    static HWY_INLINE Halves<D> widen(D d, V pixels) {
        return widen(d, pixels, [](V same, int) HWY_ATTR { return same; });
    }

    /// Drops the low bits.
    template <class D>
    static HWY_INLINE hn::Vec<D> narrow(D d, const Halves<D>& wide) {
        return hn::Or3(hn::And(hn::ShiftLeft<red_shift - 3>(wide.high), hn::Set(d, 31U << red_shift)),
                       hn::And(hn::ShiftRight<11 - GreenBits>(wide.low), hn::Set(d, ((1U << GreenBits) - 1) << 5U)),
                       hn::And(hn::ShiftRight<3>(wide.low), hn::Set(d, 31)));
    }

    /// Stores `after`, which a blend has made of the widened `target`, and which thus has the source's alpha. With
    /// `replaces`, an opaque source pixel gives what a copy of it would.
    template <class D, class V>
    static HWY_INLINE V narrow_blended(D d, V target, const Halves<D>& after, bool replaces) {
        const Halves<D> before = widen(d, target);
        const V alpha = hn::ShiftRight<8>(after.high);
        const V exact = replaces ? hn::VecFromMask(d, hn::Eq(alpha, hn::Set(d, 255))) : hn::Zero(d);
        const V packed = narrow<D>(
            d, {round_change(d, before.low, after.low, exact), round_change(d, before.high, after.high, exact)});
        if constexpr (GreenBits == 5) {
            // A clear source pixel changes nothing, not even the top bit.
            return hn::Or(packed, hn::IfThenElseZero(hn::Eq(alpha, hn::Zero(d)), hn::And(target, hn::Set(d, 0x8000))));
        }
        return packed;
    }

    /// Multiplies each channel of the target by `factor(channel)`, and adds the source.
    template <class D, class V, class Factor>
    static HWY_INLINE V scale_and_add(D d, V target, Factor factor, const Halves<D>& source, bool replaces) {
        const Halves<D> scaled = widen(d, target, [&](V value, int channel) HWY_ATTR {
            return channel == 1 && GreenBits == 6 ? divide_by_255(d, hn::Mul(value, factor(channel)))
                                                  : scale_five_bit_level(d, value, factor(channel));
        });
        const auto add = [](auto, auto a, auto b) HWY_ATTR { return hn::SaturatedAdd(a, b); };
        return narrow_blended<D>(d, target,
                                 {in_lanes_of<std::uint8_t>(d, add, scaled.low, source.low),
                                  in_lanes_of<std::uint8_t>(d, add, scaled.high, source.high)},
                                 replaces);
    }
};

using Rgb565 = Packed<6>;
using Rgb555 = Packed<5>;

using HalfTag = hn::ScalableTag<std::uint16_t>;

HWY_INLINE Halves<HalfTag> load_halves(const std::uint8_t* pixels) {
    return load_halves(HalfTag(), [pixels](auto d32, std::int32_t first) HWY_ATTR {
        return hn::LoadU(d32, reinterpret_cast<const std::uint32_t*>(pixels) + first);
    });
}

HWY_INLINE void store_halves(const Halves<HalfTag>& halves, std::uint8_t* pixels) {
    hn::StoreInterleaved2(halves.low, halves.high, HalfTag(), reinterpret_cast<std::uint16_t*>(pixels));
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
