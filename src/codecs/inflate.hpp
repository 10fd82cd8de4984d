#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace blitloom::io {

/// Deflate shrinks nothing by more than this factor, so a size past it can be refused before memory is taken.
inline constexpr std::size_t max_deflate_ratio = 1032;

/// Expands zlib or gzip data into `out`, and returns the number of bytes: one more than fit, if there are too many.
/// Throws if the data is damaged or cut short. Neither span may reach 4 GB.
[[nodiscard]] std::size_t inflate_into(std::span<const std::uint8_t> packed, std::span<std::uint8_t> out);

} // namespace blitloom::io
