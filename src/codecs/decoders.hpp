#pragma once

#include <blitloom/error.hpp>
#include <blitloom/image.hpp>

#include <cstdint>
#include <cstring>
#include <span>
#include <string>

// These throw errors that give the cause alone. decode_image() adds the file's name.
namespace blitloom::io {

[[nodiscard]] Image decode_bmp(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_gif(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_jpeg(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_pcx(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_png(std::span<const std::uint8_t> file);

/// Throws for a size of zero, or one past the limits.
[[nodiscard]] Size checked_image_size(std::int64_t width, std::int64_t height);

[[nodiscard]] inline Error cut_short() {
    return {ErrorCode::bad_file, "the image is cut short"};
}

[[nodiscard]] inline Error damaged(const std::string& how) {
    return {ErrorCode::bad_file, "the image is damaged: " + how};
}

/// One of the samples of 1, 2, 4 or 8 bits that fill bytes from the top bit down.
[[nodiscard]] inline std::uint8_t unpack_sample(const std::uint8_t* packed, std::size_t index, unsigned depth) {
    const std::size_t bit = index * depth;
    return static_cast<std::uint8_t>(unsigned{packed[bit / 8]} >> (8 - depth - bit % 8) & ((1U << depth) - 1));
}

/// Sets every `step`th byte of the row to the next of those samples.
inline void unpack_samples(const std::uint8_t* packed, unsigned depth, std::span<std::uint8_t> row,
                           std::size_t step = 1) {
    if (depth == 8 && step == 1) {
        std::memcpy(row.data(), packed, row.size());
        return;
    }
    for (std::size_t x = 0, i = 0; x < row.size(); x += step, ++i) {
        row[x] = unpack_sample(packed, i, depth);
    }
}

} // namespace blitloom::io
