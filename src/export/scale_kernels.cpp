#include "export/scale_kernels.hpp"

// These loops gain nothing from wider vectors than AVX2's.
#define BLITLOOM_X86_TARGETS HWY_AVX2
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "export/scale_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace blitloom::io::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The compiler vectorises the next two for each instruction set.
void halve(std::uint32_t* HWY_RESTRICT pixels, std::size_t count, const std::uint32_t* HWY_RESTRICT upper,
           const std::uint32_t* HWY_RESTRICT lower) {
    constexpr std::uint32_t pair = 0x00ff00ff;
    for (std::size_t x = 0; x < count; ++x) {
        const auto two_channels = [&](unsigned shift) {
            const std::uint32_t sum = (upper[2 * x] >> shift & pair) + (upper[2 * x + 1] >> shift & pair) +
                                      (lower[2 * x] >> shift & pair) + (lower[2 * x + 1] >> shift & pair);
            return ((sum + 0x00020002) >> 2U & pair) << shift;
        };
        pixels[x] = two_channels(0) | two_channels(8);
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

constexpr ScaleKernels table{weigh, average, halve};

} // namespace
} // namespace blitloom::io::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::io {

const ScaleKernels& scale_kernels() {
    static const ScaleKernels& chosen = blitloom::detail::choose_table(BLITLOOM_TABLES(table));
    return chosen;
}

} // namespace blitloom::io

#endif
