#pragma once

#include <blitloom/api.h>
#include <blitloom/image.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace blitloom {

/// The formats that are written. GIF, WebP and JPEG each need a library that a build may lack: see can_save().
enum class ImageFormat : std::uint8_t {
    /// Exact, and may be animated. Indexed pixels keep their indices.
    png,
    /// At most 256 colours a frame, and may be animated. A pixel is clear if its alpha is below 128, else opaque.
    gif,
    /// Exact unless it is given a quality, and may be animated. At most 16383 pixels a side.
    webp,
    /// Lossy, and without alpha: the picture lies on black.
    jpeg,
    /// Exact and uncompressed. Indexed pixels keep their indices if the palette is opaque.
    bmp,
};

/// "PNG", "GIF", "WebP", "JPEG" or "BMP".
[[nodiscard]] BLITLOOM_API const char* name(ImageFormat format);
/// ".png", ".gif", ".webp", ".jpg" or ".bmp".
[[nodiscard]] BLITLOOM_API const char* extension(ImageFormat format);
/// The format that a file's extension names, in any letter case. It knows ".apng" and ".jpeg" too.
[[nodiscard]] BLITLOOM_API std::optional<ImageFormat> image_format_of(const std::filesystem::path& path);
/// Whether this build writes the format.
[[nodiscard]] BLITLOOM_API bool can_save(ImageFormat format);

struct SaveOptions {
    /// The default follows the file's extension, and is PNG in memory.
    std::optional<ImageFormat> format{};
    /// From 1 to 100. JPEG's default is 90, and WebP is lossless without one. The other formats ignore it.
    std::optional<int> quality{};
};

/// Writes pixels of any Format. Indexed ones need a palette. An existing file is replaced only once the new one is
/// whole. An extension that names no ImageFormat is an Error, unless the options name one.
BLITLOOM_API void save_image(const std::filesystem::path& path, const ConstImageView& image,
                             const SaveOptions& options = {});
/// The bytes that save_image() writes.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> encode_image(const ConstImageView& image,
                                                                  const SaveOptions& options = {});

/// The same two for PNG, whatever the extension.
BLITLOOM_API void save_png(const std::filesystem::path& path, const ConstImageView& image);
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> encode_png(const ConstImageView& image);

/// One picture of an animation.
struct TimedImage {
    ConstImageView image{};
    /// Browsers show a frame of 10 ms or less for 100 ms, so a shorter one than 11 ms (in a GIF, 20 ms) is lengthened.
    std::int32_t milliseconds = 100;
};

/// Writes a PNG, GIF or WebP file that plays the frames in a loop. They must all have one size.
BLITLOOM_API void save_animation(const std::filesystem::path& path, std::span<const TimedImage> frames,
                                 const SaveOptions& options = {});

} // namespace blitloom
