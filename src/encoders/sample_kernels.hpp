#pragma once

#include <cstddef>
#include <cstdint>

namespace blitloom::io {

/// The inner loops that turn rows of pixels into the samples of a file.
struct SampleKernels {
    /// Turns argb8888 pixels into four bytes each: red, green, blue and alpha, not premultiplied.
    void (*to_rgba)(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples);
    /// The same into three bytes each, as the pixels look on black.
    void (*to_rgb)(const std::uint32_t* pixels, std::size_t count, std::uint8_t* samples);
    /// Takes `other[i]` from each `bytes[i]`, modulo 256.
    void (*subtract)(std::uint8_t* bytes, std::size_t count, const std::uint8_t* other);
    /// The checksum of a zlib stream. It reads every byte of a picture, for which ISA-L's own would add a sixth to
    /// the time of a large export, and zlib's more than half.
    std::uint32_t (*adler32)(const std::uint8_t* bytes, std::size_t count);
};

/// Those for instruction_set().
[[nodiscard]] const SampleKernels& sample_kernels();

} // namespace blitloom::io
