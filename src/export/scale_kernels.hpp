#pragma once

#include <cstddef>
#include <cstdint>

namespace blitloom::io {

/// The weights of one average add up to this.
inline constexpr std::uint32_t whole_weight = 1U << 16U;

/// The inner loops of scaling argb8888 pixels by area.
struct ScaleKernels {
    /// Adds `bytes[i] * weight` to each `sums[i]`, or with `first` to 0.
    void (*weigh)(std::uint32_t* sums, std::size_t count, const std::uint8_t* bytes, std::uint32_t weight, bool first);
    /// Finishes the averages along a row. `sums` has four numbers for each column, and pixel x is made of the `taps`
    /// columns from `firsts[x]` on, by the next `taps` weights.
    void (*average)(std::uint32_t* pixels, std::size_t count, const std::uint32_t* sums, const std::int32_t* firsts,
                    const std::uint32_t* weights, std::size_t taps);
    /// Makes each pixel the average of two pixels in each of two rows.
    void (*halve)(std::uint32_t* pixels, std::size_t count, const std::uint32_t* upper, const std::uint32_t* lower);
};

/// Those for instruction_set().
[[nodiscard]] const ScaleKernels& scale_kernels();

} // namespace blitloom::io
