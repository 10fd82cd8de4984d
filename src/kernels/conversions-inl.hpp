// Changing the format or the colour of scratch pixels. The slack after them spares these loops a tail.

#if defined(BLITLOOM_CONVERSIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_CONVERSIONS_INL
#undef BLITLOOM_CONVERSIONS_INL
#else
#define BLITLOOM_CONVERSIONS_INL
#endif

#include "kernels/operations-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

using PixelTag = hn::ScalableTag<std::uint32_t>;
using HalfPixelTag = hn::Rebind<std::uint16_t, PixelTag>;

inline void look_up(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Remap& table) {
    const ByteTable::Tag d;
    const ByteTable bytes(table);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        hn::StoreU(bytes[hn::LoadU(d, in + i)], d, out + i);
    }
}

inline void expand(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Palette& palette) {
    if constexpr (wide_byte_tables) {
        const ByteTable::Tag d;
        const ByteTable blue(palette.planes()[0]);
        const ByteTable green(palette.planes()[1]);
        const ByteTable red(palette.planes()[2]);
        const ByteTable alpha(palette.planes()[3]);
        for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
            const auto index = hn::LoadU(d, in + i);
            hn::StoreInterleaved4(blue[index], green[index], red[index], alpha[index], d, out + 4 * i);
        }
    } else {
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < count; ++i) {
            reinterpret_cast<std::uint32_t*>(out)[i] = palette.pixels()[in[i]];
        }
    }
}

inline void widen(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto pixels = hn::LoadU(HalfPixelTag(), reinterpret_cast<const std::uint16_t*>(in) + i);
        hn::StoreU(widened(d, pixels), d, reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

inline void narrow(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    const HalfPixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto pixels = hn::LoadU(PixelTag(), reinterpret_cast<const std::uint32_t*>(in) + i);
        hn::StoreU(narrowed(d, pixels), d, reinterpret_cast<std::uint16_t*>(out) + i);
    }
}

inline void modulate(std::uint8_t* pixels, std::size_t count, std::uint32_t set, std::uint32_t factor) {
    const PixelTag d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        auto* at = reinterpret_cast<std::uint32_t*>(pixels) + i;
        const auto solid = hn::Or(hn::LoadU(d, at), hn::Set(d, set));
        hn::StoreU(factor == ~0U ? solid : scale_by(d, solid, factor), d, at);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
