#include "encoders/sample_kernels.hpp"

#include <blitloom/color.hpp>

#include <array>
#include <bit>
#include <span>

#define BLITLOOM_X86_TARGETS (HWY_AVX3 | HWY_AVX2)
#include "kernels/dispatch.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "encoders/sample_kernels.cpp"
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

void each_to_rgba(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples) {
    for (const std::uint32_t pixel : std::span(pixels, count)) {
        const std::uint32_t alpha = pixel >> 24U;
        for (const std::uint32_t level : {pixel >> 16U & 255U, pixel >> 8U & 255U, pixel & 255U}) {
            *samples++ =
                alpha == 255 || pixel == 0 ? static_cast<std::uint8_t>(level) : straight_levels()[alpha][level];
        }
        *samples++ = static_cast<std::uint8_t>(alpha);
    }
}

void to_rgba(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples) {
    std::size_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::CappedTag<std::uint32_t, 8> d;
    const hn::Repartition<std::uint8_t, decltype(d)> bytes;
    alignas(16) static constexpr std::uint8_t order[16] = {2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15};
    for (const std::size_t lanes = hn::Lanes(d); x + lanes <= count; x += lanes) {
        const auto argb = hn::LoadU(d, pixels + x);
        if (hn::AllTrue(d, hn::Or(hn::Eq(hn::ShiftRight<24>(argb), hn::Set(d, 255)), hn::Eq(argb, hn::Zero(d))))) {
            hn::StoreU(hn::TableLookupBytes(argb, hn::LoadDup128(bytes, order)), bytes, samples + 4 * x);
        } else {
            each_to_rgba(pixels + x, lanes, samples + 4 * x);
        }
    }
#endif
    each_to_rgba(pixels + x, count - x, samples + 4 * x);
}

void to_rgb(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples) {
    std::size_t x = 0;
#if HWY_TARGET != HWY_SCALAR
    // Each block of 16 bytes packs its samples into 12, then the blocks close up. The store runs on into the place of
    // the next pixels, so the last ones are left to the plain loop.
    const hn::CappedTag<std::uint32_t, 16> d;
    const hn::Repartition<std::uint8_t, decltype(d)> bytes;
    alignas(16) static constexpr std::uint8_t order[16] = {2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12};
    const std::size_t lanes = hn::Lanes(d);
    std::array<std::int32_t, 16> full_lanes{};
    for (std::size_t i = 0; i < lanes / 4 * 3; ++i) {
        full_lanes[i] = static_cast<std::int32_t>(i + i / 3);
    }
    const auto close_up = hn::SetTableIndices(d, full_lanes.data());
    for (; x + 2 * lanes <= count; x += lanes) {
        const auto blocks = hn::TableLookupBytes(hn::LoadU(d, pixels + x), hn::LoadDup128(bytes, order));
        hn::StoreU(hn::BitCast(bytes, hn::TableLookupLanes(hn::BitCast(d, blocks), close_up)), bytes, samples + 3 * x);
    }
#endif
    for (; x < count; ++x) {
        const Color color = Color::rgb(pixels[x]);
        samples[3 * x] = color.r;
        samples[3 * x + 1] = color.g;
        samples[3 * x + 2] = color.b;
    }
}

void subtract(std::uint8_t* HWY_RESTRICT bytes, std::size_t count, const std::uint8_t* HWY_RESTRICT other) {
    const hn::ScalableTag<std::uint8_t> d;
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= count; i += hn::Lanes(d)) {
        hn::StoreU(hn::Sub(hn::LoadU(d, bytes + i), hn::LoadU(d, other + i)), d, bytes + i);
    }
    for (; i < count; ++i) {
        bytes[i] = static_cast<std::uint8_t>(bytes[i] - other[i]);
    }
}

/// Adler-32 is the sum of the bytes, and the sum of that sum after each byte.
struct Adler {
    static constexpr std::uint32_t modulus = 65521;

    std::uint64_t sum = 1;
    std::uint64_t sum_of_sums = 0;
};

#if HWY_TARGET != HWY_SCALAR

/// Adds `groups` times 16 vectors of bytes. Each byte of a vector keeps both sums for its own column: in 16 bits
/// within a group, and in 32 bits over all of them. The columns are weighted by their places only at the end.
void add_groups(Adler& adler, const std::uint8_t* bytes, std::size_t groups) {
    const hn::CappedTag<std::uint8_t, 64> d8;
    const hn::Repartition<std::uint16_t, decltype(d8)> d16;
    const hn::Repartition<std::uint32_t, decltype(d8)> d32;
    const std::size_t width = hn::Lanes(d8);
    // Index k holds the columns k, k + 4, k + 8 and so on.
    std::array<std::array<std::uint32_t, 16>, 4> sums{};
    std::array<std::array<std::uint32_t, 16>, 4> sums_of_sums{};
    const auto widen = [&](std::size_t k, auto sum, auto sum_of_sums) HWY_ATTR {
        const auto before = hn::LoadU(d32, sums[k].data());
        const auto added = hn::Add(hn::ShiftLeft<4>(before), sum_of_sums);
        hn::StoreU(hn::Add(hn::LoadU(d32, sums_of_sums[k].data()), added), d32, sums_of_sums[k].data());
        hn::StoreU(hn::Add(before, sum), d32, sums[k].data());
    };
    const auto low = [&](auto pairs) HWY_ATTR { return hn::And(hn::BitCast(d32, pairs), hn::Set(d32, 0xffff)); };
    const auto high = [&](auto pairs) HWY_ATTR { return hn::ShiftRight<16>(hn::BitCast(d32, pairs)); };
    for (std::size_t group = 0; group < groups; ++group) {
        auto even = hn::Zero(d16);
        auto odd = even;
        auto even_sums = even;
        auto odd_sums = even;
        for (int i = 0; i < 16; ++i, bytes += width) {
            const auto pairs = hn::BitCast(d16, hn::LoadU(d8, bytes));
            even = hn::Add(even, hn::And(pairs, hn::Set(d16, 255)));
            odd = hn::Add(odd, hn::ShiftRight<8>(pairs));
            even_sums = hn::Add(even_sums, even);
            odd_sums = hn::Add(odd_sums, odd);
        }
        widen(0, low(even), low(even_sums));
        widen(1, low(odd), low(odd_sums));
        widen(2, high(even), high(even_sums));
        widen(3, high(odd), high(odd_sums));
    }
    adler.sum_of_sums += adler.sum * 16 * width * groups;
    for (std::size_t column = 0; column < width; ++column) {
        const std::uint64_t sum = sums[column % 4][column / 4];
        adler.sum += sum;
        adler.sum_of_sums += width * std::uint64_t{sums_of_sums[column % 4][column / 4]} - column * sum;
    }
    adler = {adler.sum % Adler::modulus, adler.sum_of_sums % Adler::modulus};
}

#endif

std::uint32_t adler32(const std::uint8_t* bytes, std::size_t count) {
    Adler adler;
#if HWY_TARGET != HWY_SCALAR
    // More would overflow 32 bits.
    constexpr std::size_t most_groups = 256;
    const std::size_t group_bytes = 16 * hn::Lanes(hn::CappedTag<std::uint8_t, 64>());
    while (const std::size_t groups = std::min(count / group_bytes, most_groups)) {
        add_groups(adler, bytes, groups);
        bytes += groups * group_bytes;
        count -= groups * group_bytes;
    }
#endif
    // A band is a few megabytes at most, so 64 bits hold these.
    for (const std::uint8_t byte : std::span(bytes, count)) {
        adler.sum += byte;
        adler.sum_of_sums += adler.sum;
    }
    return static_cast<std::uint32_t>((adler.sum_of_sums % Adler::modulus) << 16U | (adler.sum % Adler::modulus));
}

constexpr SampleKernels table{to_rgba, to_rgb, subtract, adler32};

} // namespace
} // namespace blitloom::io::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::io {

const SampleKernels& sample_kernels() {
    static const SampleKernels& chosen = blitloom::detail::choose_table(BLITLOOM_TABLES(table));
    return chosen;
}

} // namespace blitloom::io

#endif
