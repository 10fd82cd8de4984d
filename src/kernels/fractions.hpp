#pragma once

#include "kernels/kernels.hpp"

#include <array>
#include <cstdint>

namespace blitloom::detail {

/// For each factor f, a number k of 32768ths such that x * k / 32768 and x * f / 255 round alike for every byte x. It
/// is one of the two next to f / 255, but not always the nearer.
inline constexpr std::array<std::uint16_t, 256> exact_fractions = [] {
    std::array<std::uint16_t, 256> table{};
    for (std::uint32_t f = 0; f < 256; ++f) {
        std::uint32_t k = f * 257 / 2;
        for (std::uint32_t x = 0; x < 256; ++x) {
            k += (x * k + 16384) / 32768 < (2 * x * f + 255) / 510 ? 1 : 0;
        }
        table[f] = static_cast<std::uint16_t>(k);
    }
    return table;
}();

/// The exact fractions of a factor for each channel of a pixel: those of blue and red in the two halves of `even`,
/// and those of green and alpha in `odd`.
struct Factors {
    explicit Factors(std::uint32_t factors) : even(pair(factors)), odd(pair(factors >> 8U)) {}

    std::uint32_t even;
    std::uint32_t odd;

private:
    static std::uint32_t pair(std::uint32_t factors) {
        return exact_fractions[factors & 255U] | std::uint32_t{exact_fractions[(factors >> 16U) & 255U]} << 16U;
    }
};

/// Operands, with what is looked up from them before a loop starts. The compiler drops what an operation does not use.
struct Inputs : Operands {
    Inputs(Operands operands) : Operands(operands) {}

    Factors value_factors{value};
    Factors extra_factors{extra};
    /// What the alpha of `value` leaves of every channel.
    Factors remaining{(~value >> 24U) * 0x01010101U};
};

} // namespace blitloom::detail
