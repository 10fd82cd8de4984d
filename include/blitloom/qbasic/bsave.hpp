#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom::qbasic {

inline constexpr std::size_t max_bsave_bytes = 65535;
/// The most bytes of a sprite or palette file, with whatever follows its data.
inline constexpr std::uint64_t max_file_bytes = 1 << 20;

/// A piece of memory as BSAVE writes it.
struct Bsave {
    /// Where it was saved from. For an array any will do, and the default is the one that PixelPlus 256 writes.
    std::uint16_t segment = 0x5fac;
    std::uint16_t offset = 0;
    std::vector<std::uint8_t> data{};
};

/// Whether the bytes start as a BSAVE file does.
[[nodiscard]] bool is_bsave(std::span<const std::uint8_t> file);

/// Takes the length from the header, and ignores what follows the data. A file that ends sooner is an Error, which
/// calls it `name`.
[[nodiscard]] Bsave decode_bsave(std::span<const std::uint8_t> file, std::string_view name);
[[nodiscard]] Bsave load_bsave(const std::filesystem::path& path);

/// The bytes of the file. Throws for no data, and for more than max_bsave_bytes.
[[nodiscard]] std::vector<std::uint8_t> encode_bsave(const Bsave& memory);

} // namespace blitloom::qbasic
