#pragma once

#include <blitloom/api.h>
#include <blitloom/file_source.hpp>
#include <blitloom/image.hpp>
#include <blitloom/image_save.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom {

/// The largest picture that is read: 16384 x 16384, or any other shape of that area up to the longest side.
inline constexpr std::int64_t max_image_pixels = std::int64_t{1} << 28;
inline constexpr std::int32_t max_image_side = 1'000'000;

/// Whether the bytes start as a PNG, BMP, GIF, PCX, JPEG, WebP or Aseprite file does.
[[nodiscard]] BLITLOOM_API bool is_image_file(std::span<const std::uint8_t> bytes);

/// Reads a PNG, BMP, GIF, PCX, JPEG, WebP or Aseprite file, whatever its extension. Of an animation it reads the first
/// picture.
///
/// A file with a palette gives indexed8, with its own indices and with its transparency in the palette. Any other
/// gives argb8888 if it can hold transparency, and xrgb8888 if not. Gamma and colour profiles are ignored.
///
/// A file that is cut short or damaged is an Error, never a part of a picture. Any thread may call this.
[[nodiscard]] BLITLOOM_API Image load_image(const std::filesystem::path& path, const FileSource& source = {});

/// The same for a file in memory. Errors call it `name`.
[[nodiscard]] BLITLOOM_API Image decode_image(std::span<const std::uint8_t> bytes, std::string_view name);

} // namespace blitloom
