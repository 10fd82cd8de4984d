#pragma once

#include <blitloom/geometry.hpp>
#include <blitloom/qbasic/mode.hpp>
#include <blitloom/qbasic/palettes.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

// `blitloom convert` goes from BSAVE files to PNGs (to_png.cpp) and back (to_basic.cpp). Each way works out the bytes
// of all its outputs first, and hands them to write_outputs(), which keeps the one rule: a file that the user did not
// name is never replaced. On the way back, OldFile and GamePalette see to it that no more of a game changes than its
// pixels.
namespace blitloom::cli {

/// Where the AND mask of each sprite is.
enum class Masks : std::uint8_t { none, own_file, alternate, second_half };

/// What `blitloom convert` was asked to do, in either direction.
struct Conversion {
    std::vector<std::filesystem::path> inputs{};
    std::filesystem::path output{};
    std::optional<qbasic::Mode> mode{};
    std::optional<std::filesystem::path> palette{};
    std::optional<int> palette_bits{};
    /// Neither looks for a palette file nor writes one.
    bool no_palette = false;
    std::optional<std::uint8_t> transparent{};
    Masks masks = Masks::none;
    std::filesystem::path mask_file{};
    bool screen = false;
    bool overwrite = false;

    // Only on the way to PNG.
    bool sheet = false;
    bool planes = false;
    std::size_t skip = 0;

    // Only on the way to BASIC.
    bool data = false;
    std::optional<Size> tile_size{};
    std::optional<qbasic::PaletteForm> palette_form{};
};

/// From BSAVE files to PNGs. It reports each bad file and goes on, and throws at the end if there was one.
void convert_to_png(const Conversion& conversion);

/// From pictures to one BSAVE file, or to DATA statements.
void convert_to_basic(Conversion job);

} // namespace blitloom::cli
