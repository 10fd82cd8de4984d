#pragma once

// The readers of image files. decode_image() picks one by the file's first bytes. Each takes the whole file, checks the
// stated size before it allocates, and gives either the whole picture or an Error with the cause alone, to which
// decode_image() adds the file's name. Indices stay indices, and alpha is premultiplied as each row arrives.
// PNG, GIF, JPEG and WebP go through their usual libraries. BMP and PCX have none that keeps their indices.

#include <blitloom/error.hpp>
#include <blitloom/image.hpp>

#include <cstdint>
#include <cstring>
#include <span>
#include <string>

namespace blitloom::io {

[[nodiscard]] Image decode_bmp(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_gif(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_jpeg(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_pcx(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_png(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_webp(std::span<const std::uint8_t> file);

/// Throws for a size of zero, or one past the limits.
[[nodiscard]] Size checked_image_size(std::int64_t width, std::int64_t height);

[[nodiscard]] inline Error cut_short() {
    return {ErrorCode::bad_file, "the image is cut short"};
}

[[nodiscard]] inline Error damaged(const std::string& how) {
    return {ErrorCode::bad_file, "the image is damaged: " + how};
}

/// For a file that needs one of the optional libraries.
[[nodiscard]] inline Error built_without(const std::string& library, const std::string& things) {
    return {ErrorCode::bad_file, "this blitloom was built without " + library + ", so it cannot read " + things};
}

/// Premultiplies pixels that have the layout of argb8888, in place. Nearly all of a sprite's are opaque or clear.
inline void premultiply_row(std::uint32_t* pixels, std::int32_t count) {
    for (std::uint32_t& pixel : std::span(pixels, static_cast<std::size_t>(count))) {
        if (const auto alpha = static_cast<std::uint8_t>(pixel >> 24U); alpha != 255) {
            Color color = Color::rgb(pixel);
            color.a = alpha;
            pixel = alpha == 0 ? 0 : premultiply(color);
        }
    }
}

/// One of the samples of 1, 2, 4 or 8 bits that fill bytes from the top bit down.
[[nodiscard]] inline std::uint8_t unpack_sample(const std::uint8_t* packed, std::size_t index, unsigned depth) {
    const std::size_t bit = index * depth;
    return static_cast<std::uint8_t>(unsigned{packed[bit / 8]} >> (8 - depth - bit % 8) & ((1U << depth) - 1));
}

/// Fills a row with those samples, one in each byte.
inline void unpack_samples(const std::uint8_t* packed, unsigned depth, std::span<std::uint8_t> row) {
    if (depth == 8) {
        std::memcpy(row.data(), packed, row.size());
        return;
    }
    for (std::size_t x = 0; x < row.size(); ++x) {
        row[x] = unpack_sample(packed, x, depth);
    }
}

} // namespace blitloom::io
