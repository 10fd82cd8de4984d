#pragma once

#include <blitloom/palette.hpp>
#include <blitloom/qbasic/mode.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace blitloom::io {
class PathResolver;
}

namespace blitloom::qbasic {

/// A level of the VGA's DAC, 0 to 63, as 0 to 255.
[[nodiscard]] constexpr std::uint8_t widen(std::uint8_t level) {
    return static_cast<std::uint8_t>((level * 255 + 31) / 63);
}

/// The nearest level of the DAC. It undoes widen().
[[nodiscard]] constexpr std::uint8_t narrow(std::uint8_t level) {
    return static_cast<std::uint8_t>((level * 63 + 127) / 255);
}

/// The colours that a mode starts with.
[[nodiscard]] const Palette& default_palette(Mode mode);

enum class PaletteForm : std::uint8_t {
    /// 256 x red, green and blue, 0 to 63. It is also read with levels up to 255.
    dac,
    /// 256 x red, green, blue and 0, 0 to 63: the .PAL and .APF of PixelPlus 256, and what PALETTE USING takes.
    pixelplus,
    /// A BSAVE file of three INTEGERs a colour, 0 to 63.
    bsave_integers,
    /// A BSAVE file of one LONG a colour, as in `pixelplus`.
    bsave_longs,
    /// A BSAVE file of three bytes a colour, 0 to 63.
    bsave_bytes,
    /// Microsoft's RIFF palette, 0 to 255.
    riff,
    /// 16 x red, green and blue, 0 to 255. It is read as 0 to 63 when no level is higher.
    rgb16,
    /// Paint Shop Pro's text, 0 to 255.
    jasc,
    /// The text of PRINT # or WRITE #, for 16 or 256 colours: levels as in `dac`. One LONG a colour is read too.
    printed,
};

/// The name of each form, in the order of the enum.
inline constexpr std::array<std::string_view, 9> palette_form_names{
    "dac", "pixelplus", "bsave-integers", "bsave-longs", "bsave-bytes", "riff", "rgb16", "jasc", "printed"};

struct PaletteFile {
    Palette palette;
    PaletteForm form = PaletteForm::dac;
    /// Of each level in the file: 6 or 8.
    int bits = 6;
};

/// Reads a palette of any form, whatever its extension.
[[nodiscard]] PaletteFile load_palette(const std::filesystem::path& path);

/// The same for a file in memory. Errors call it `name`.
[[nodiscard]] PaletteFile decode_palette(std::span<const std::uint8_t> bytes, std::string_view name);

/// Whether load_palette() would succeed.
[[nodiscard]] bool is_palette_file(const std::filesystem::path& path);

/// The bytes of a palette file. Alpha is dropped. `bits` is 6 or 8 for the forms that can hold either: dac, rgb16 and
/// printed. Throws if the form cannot hold so many colours, or if 8-bit levels are so dark as to be read back as 6-bit.
[[nodiscard]] std::vector<std::uint8_t> encode_palette(const Palette& palette, PaletteForm form,
                                                       std::optional<int> bits = {});

/// Finds the palettes that belong to sprite files by name. It lists a folder once, so keep one for a batch of files.
class PaletteFinder {
public:
    PaletteFinder();
    ~PaletteFinder();

    /// For X.ANY, the first of X.APF, X.PAL and X.PLT beside it and ../PALETTES/X.APF, in any letter case. A .PLT
    /// counts only if it holds a palette, since plotters use that name too. Throws if two differ only in case.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& sprite_file);

private:
    std::unique_ptr<io::PathResolver> resolver_;
};

} // namespace blitloom::qbasic
