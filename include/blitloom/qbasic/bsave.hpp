#pragma once

#include <blitloom/api.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom::qbasic {

inline constexpr std::size_t max_bsave_bytes = 65535;
/// The most bytes of a sprite or palette file, with whatever follows its data.
inline constexpr std::uint64_t max_file_bytes = 4 << 20;

/// A piece of memory as BSAVE writes it.
struct Bsave {
    /// Where it was saved from. For an array any will do, and the default is the one that PixelPlus 256 writes.
    std::uint16_t segment = 0x5fac;
    std::uint16_t offset = 0;
    std::vector<std::uint8_t> data{};

    /// FreeBASIC's file starts with FE and has no address. Its data may be longer than 64 KB.
    bool freebasic = false;
    /// What FreeBASIC writes after a screen of up to 256 colours: three levels of 0 to 63 for each.
    std::vector<std::uint8_t> levels{};
};

/// Whether the bytes start as a BSAVE file does, or are the whole of one from FreeBASIC.
[[nodiscard]] BLITLOOM_API bool is_bsave(std::span<const std::uint8_t> file);

/// Takes the length from the header, and ignores what follows the data. A file that ends sooner is an Error, which
/// calls it `name`.
[[nodiscard]] BLITLOOM_API Bsave decode_bsave(std::span<const std::uint8_t> file, std::string_view name);
[[nodiscard]] BLITLOOM_API Bsave load_bsave(const std::filesystem::path& path);

/// The bytes of QBasic's file. Throws for no data, and for more than max_bsave_bytes.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> encode_bsave(const Bsave& memory);

} // namespace blitloom::qbasic
