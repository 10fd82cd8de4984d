#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom::qbasic {

inline constexpr std::size_t max_bsave_bytes = 65535;

/// A piece of memory as BSAVE writes it.
struct Bsave {
    /// Where it was saved from. For an array any will do, and the default is the one that PixelPlus 256 writes.
    std::uint16_t segment = 0x5fac;
    std::uint16_t offset = 0;
    std::vector<std::uint8_t> data{};
    /// How many bytes the header promises beyond the end of the file. They are not in `data`.
    std::size_t missing = 0;
};

/// Whether the bytes start as a BSAVE file does.
[[nodiscard]] bool is_bsave(std::span<const std::uint8_t> file);

/// Takes the length from the header, and ignores what follows the data. Errors call the file `name`.
[[nodiscard]] Bsave decode_bsave(std::span<const std::uint8_t> file, std::string_view name);

/// The bytes of the file. Throws for no data, and for more than max_bsave_bytes.
[[nodiscard]] std::vector<std::uint8_t> encode_bsave(const Bsave& memory);

} // namespace blitloom::qbasic
