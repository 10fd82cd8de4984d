#pragma once

#include <blitloom/error.hpp>
#include <blitloom/image.hpp>

#include <cstdint>
#include <optional>
#include <span>

// These throw errors that give the cause alone. decode_image() adds the file's name.
namespace blitloom::io {

enum class ImageType { png, bmp, gif, pcx, jpeg };

[[nodiscard]] std::optional<ImageType> image_type(std::span<const std::uint8_t> file);
/// "PNG", "BMP", "GIF", "PCX" or "JPG", which are SDL_image's names too.
[[nodiscard]] const char* type_name(ImageType type);

/// Throws for a size of zero, or one past the limits.
[[nodiscard]] Size checked_image_size(std::int64_t width, std::int64_t height);
[[nodiscard]] Error cut_short(ImageType type);

/// One of the samples of 1, 2, 4 or 8 bits that fill bytes from the top bit down.
[[nodiscard]] inline std::uint8_t unpack_sample(const std::uint8_t* packed, std::size_t index, unsigned depth) {
    const std::size_t bit = index * depth;
    return static_cast<std::uint8_t>(unsigned{packed[bit / 8]} >> (8 - depth - bit % 8) & ((1U << depth) - 1));
}

/// What a file's headers say, found without decoding it.
struct Outline {
    Size size;
    /// Where the decoded pixels belong. A GIF's first picture may cover only a part of it.
    Point position{};
};

/// Throws for a size that is not allowed and for a file that is cut short, both of which SDL_image lets through.
[[nodiscard]] Outline outline(std::span<const std::uint8_t> file, ImageType type);

[[nodiscard]] Image decode_png(std::span<const std::uint8_t> file);
[[nodiscard]] Image decode_pcx(std::span<const std::uint8_t> file);
/// For BMP, GIF and JPEG.
[[nodiscard]] Image decode_with_sdl(std::span<const std::uint8_t> file, ImageType type);

} // namespace blitloom::io
