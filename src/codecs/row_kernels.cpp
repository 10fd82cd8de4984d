#include "codecs/row_kernels.hpp"

#include <blitloom/color.hpp>

#include <array>
#include <bit>
#include <cstring>
#include <span>

// These loops gain nothing from wider vectors than AVX2's.
#define BLITLOOM_X86_TARGETS HWY_AVX2
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "codecs/row_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace blitloom::io::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little);

/// unpremultiply() for every alpha and level, because it divides.
using StraightLevels = std::array<std::array<std::uint8_t, 256>, 256>;

const StraightLevels& straight_levels() {
    static const StraightLevels table = [] {
        StraightLevels levels{};
        for (std::uint32_t alpha = 1; alpha < 256; ++alpha) {
            levels[alpha].fill(255);
            for (std::uint32_t level = 0; level < alpha; ++level) {
                levels[alpha][level] = unpremultiply(alpha << 24U | level).b;
            }
        }
        return levels;
    }();
    return table;
}

void straighten_each(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples) {
    for (const std::uint32_t pixel : std::span(pixels, count)) {
        const auto& levels = straight_levels()[pixel >> 24U];
        *samples++ = levels[pixel >> 16U & 255U];
        *samples++ = levels[pixel >> 8U & 255U];
        *samples++ = levels[pixel & 255U];
        *samples++ = static_cast<std::uint8_t>(pixel >> 24U);
    }
}

void straighten(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples) {
    const hn::ScalableTag<std::uint32_t> d;
    const std::size_t lanes = hn::Lanes(d);
    std::size_t x = 0;
    for (; x + lanes <= count; x += lanes) {
        const auto argb = hn::LoadU(d, pixels + x);
        if (hn::AllTrue(d, hn::Or(hn::Eq(hn::ShiftRight<24>(argb), hn::Set(d, 255)), hn::Eq(argb, hn::Zero(d))))) {
            const auto red_blue = hn::And(argb, hn::Set(d, 0x00ff00ff));
            const auto rgba = hn::Or(hn::Xor(argb, red_blue), hn::RotateRight<16>(red_blue));
            std::memcpy(samples + 4 * x, &rgba, sizeof(rgba));
        } else {
            straighten_each(pixels + x, lanes, samples + 4 * x);
        }
    }
    straighten_each(pixels + x, count - x, samples + 4 * x);
}

// The compiler vectorises the next three for each instruction set.
void premultiply_row(std::uint32_t* pixels, std::size_t count) {
    constexpr std::uint32_t pair = 0x00ff00ff;
    for (std::uint32_t& pixel : std::span(pixels, count)) {
        // multiply() for two levels at once.
        const auto fade = [alpha = pixel >> 24U](std::uint32_t levels) {
            const std::uint32_t product = levels * alpha + 0x00800080;
            return (product + (product >> 8U & pair)) >> 8U & pair;
        };
        pixel = std::rotl(fade(pixel & pair), 16) | fade((pixel >> 8U & 255U) | 0x00ff0000) << 8U;
    }
}

void subtract(std::uint8_t* HWY_RESTRICT bytes, std::size_t count, const std::uint8_t* HWY_RESTRICT other) {
    for (std::size_t i = 0; i < count; ++i) {
        bytes[i] = static_cast<std::uint8_t>(bytes[i] - other[i]);
    }
}

void weigh(std::uint32_t* HWY_RESTRICT sums, std::size_t count, const std::uint8_t* HWY_RESTRICT bytes,
           std::uint32_t weight, bool first) {
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] = (first ? 0 : sums[i]) + bytes[i] * weight;
    }
}

void average(std::uint32_t* pixels, std::size_t count, const std::uint32_t* sums, const std::int32_t* firsts,
             const std::uint32_t* weights, std::size_t taps) {
    const hn::CappedTag<std::uint32_t, 4> d;
    const hn::Rebind<std::uint8_t, decltype(d)> bytes;
    for (std::size_t x = 0; x < count; ++x, weights += taps) {
        for (std::size_t channel = 0; channel < 4; channel += hn::Lanes(d)) {
            const std::uint32_t* column = sums + 4 * firsts[x] + channel;
            auto total = hn::Set(d, 1U << 23U);
            for (std::size_t tap = 0; tap < taps; ++tap) {
                // Dropping 8 of the 16 bits of the first weight leaves room for the second.
                const auto level = hn::ShiftRight<8>(hn::LoadU(d, column + 4 * tap));
                total = hn::Add(total, hn::Mul(level, hn::Set(d, weights[tap])));
            }
            hn::StoreU(hn::U8FromU32(hn::ShiftRight<24>(total)), bytes,
                       reinterpret_cast<std::uint8_t*>(pixels + x) + channel);
        }
    }
}

constexpr RowKernels table{premultiply_row, straighten, subtract, weigh, average};

} // namespace
} // namespace blitloom::io::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::io {

const RowKernels& row_kernels() {
    static const RowKernels& chosen = blitloom::detail::choose_table(BLITLOOM_TABLES(table));
    return chosen;
}

} // namespace blitloom::io

#endif
