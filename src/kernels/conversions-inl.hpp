// Changing the format or the colour of a run of pixels.

#if defined(BLITLOOM_CONVERSIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_CONVERSIONS_INL
#undef BLITLOOM_CONVERSIONS_INL
#else
#define BLITLOOM_CONVERSIONS_INL
#endif

#include "kernels/packed-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

/// Makes a Converter of a function that converts N pixels. The last N step back to end with the run, and a run that is
/// shorter than that goes by way of the stack.
template <std::size_t InBytes, std::size_t OutBytes, std::size_t N, class Convert>
HWY_INLINE void convert_run(const std::uint8_t* in, std::uint8_t* out, std::size_t count, Convert convert) {
    if (count < N) {
        alignas(cache_line) std::uint8_t from[N * InBytes] = {};
        alignas(cache_line) std::uint8_t to[N * OutBytes];
        std::memcpy(from, in, count * InBytes);
        convert(from, to);
        std::memcpy(out, to, count * OutBytes);
        return;
    }
    for (std::size_t i = 0; i < count; i += N) {
        const std::size_t first = HWY_MIN(i, count - N);
        convert(in + first * InBytes, out + first * OutBytes);
    }
}

using ByteTag = hn::ScalableTag<std::uint8_t>;
using Bytes = hn::Vec<ByteTag>;

inline void expand(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const PaletteTable& palette) {
    if constexpr (byte_tables_in_registers) {
        const ByteTable blue(palette.planes[0]);
        const ByteTable green(palette.planes[1]);
        const ByteTable red(palette.planes[2]);
        const ByteTable alpha(palette.planes[3]);
        convert_run<1, 4, lanes_of<std::uint8_t>>(
            in, out, count, [&](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
                const Bytes index = hn::LoadU(ByteTag(), from);
                hn::StoreInterleaved4(blue[index], green[index], red[index], alpha[index], ByteTag(), to);
            });
    } else {
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < count; ++i) {
            reinterpret_cast<std::uint32_t*>(out)[i] = palette.pixels[in[i]];
        }
    }
}

template <class Packing>
void decode_packed(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    convert_run<2, 4, lanes_of<std::uint16_t>>(in, out, count, [](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
        const HalfTag d;
        const Halves<HalfTag> wide = Packing::widen(d, hn::LoadU(d, reinterpret_cast<const std::uint16_t*>(from)));
        store_halves({wide.low, hn::Or(wide.high, hn::Set(d, 0xff00))}, to);
    });
}

template <class Packing>
void encode_packed(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    convert_run<4, 2, lanes_of<std::uint16_t>>(in, out, count, [](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
        hn::StoreU(Packing::narrow(HalfTag(), load_halves(from)), HalfTag(), reinterpret_cast<std::uint16_t*>(to));
    });
}

inline void decode_three_bytes(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    convert_run<3, 4, lanes_of<std::uint8_t>>(in, out, count, [](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
        Bytes blue;
        Bytes green;
        Bytes red;
        hn::LoadInterleaved3(ByteTag(), from, blue, green, red);
        hn::StoreInterleaved4(blue, green, red, hn::Set(ByteTag(), 255), ByteTag(), to);
    });
}

inline void encode_three_bytes(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    convert_run<4, 3, lanes_of<std::uint8_t>>(in, out, count, [](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
        Bytes blue;
        Bytes green;
        Bytes red;
        Bytes alpha;
        hn::LoadInterleaved4(ByteTag(), from, blue, green, red, alpha);
        hn::StoreInterleaved3(blue, green, red, ByteTag(), to);
    });
}

inline void decode_coverage(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    convert_run<1, 4, lanes_of<std::uint32_t>>(in, out, count, [](const std::uint8_t* from, std::uint8_t* to) HWY_ATTR {
        const PixelTag d;
        const auto alpha = hn::ShiftLeft<24>(hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, PixelTag>(), from)));
        hn::StoreU(alpha_in_each_byte(d, alpha), d, reinterpret_cast<std::uint32_t*>(to));
    });
}

inline void encode_coverage(const std::uint8_t* in, std::uint8_t* out, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        out[i] = in[4 * i + 3];
    }
}

// The slack after scratch pixels spares these two loops a tail.

inline void look_up(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Remap& table) {
    const ByteTable bytes(table);
    for (std::size_t i = 0; i < count; i += hn::Lanes(ByteTag())) {
        hn::StoreU(bytes[hn::LoadU(ByteTag(), in + i)], ByteTag(), out + i);
    }
}

inline void modulate(const std::uint8_t* in, std::uint8_t* out, std::size_t count, const Modulation& shared) {
    const PixelTag d;
    const Modulation how = shared;
    const Factors kept((255 - (how.flash >> 24U)) * 0x00010101U | alpha_bits);
    const Factors factors(how.factor);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        auto pixels = hn::Or(hn::LoadU(d, reinterpret_cast<const std::uint32_t*>(in) + i), hn::Set(d, how.set));
        if (how.swap_red_blue) {
            pixels = swap_red_blue(d, pixels);
        }
        if (how.flash != 0) {
            const auto alpha = alpha_pair(d, pixels);
            const auto color = scale_channels(d, hn::Set(d, how.flash & color_bits), alpha, alpha);
            pixels = add_channels(d, scale_by(d, pixels, kept), color);
        }
        if (how.factor != unit_factor) {
            pixels = scale_by(d, pixels, factors);
        }
        hn::StoreU(pixels, d, reinterpret_cast<std::uint32_t*>(out) + i);
    }
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
