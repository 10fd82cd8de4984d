#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace blitloom::qbasic::detail {

static_assert(std::endian::native == std::endian::little, "an INTEGER array is used in place, as bytes");

using Bytes = std::span<const std::uint8_t>;

[[nodiscard]] inline std::uint16_t read_word(Bytes bytes, std::size_t at) {
    return static_cast<std::uint16_t>(bytes[at] | bytes[at + 1] << 8U);
}

[[nodiscard]] inline std::uint32_t read_long(Bytes bytes, std::size_t at) {
    return read_word(bytes, at) | std::uint32_t{read_word(bytes, at + 2)} << 16U;
}

/// The bytes that are not 0.
[[nodiscard]] inline std::size_t count_used(Bytes bytes) {
    return bytes.size() - static_cast<std::size_t>(std::count(bytes.begin(), bytes.end(), 0));
}

inline void write_word(std::span<std::uint8_t> bytes, std::size_t at, std::size_t value) {
    bytes[at] = static_cast<std::uint8_t>(value);
    bytes[at + 1] = static_cast<std::uint8_t>(value >> 8U);
}

} // namespace blitloom::qbasic::detail
