#pragma once

#include <blitloom/api.h>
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
[[nodiscard]] BLITLOOM_API const Palette& default_palette(Mode mode);

/// The colour that `PALETTE index, number` gives. In modes 11 to 13 the number is red + 256 * green + 65536 * blue,
/// each from 0 to 63. In mode 9 it is one of the EGA's 64 colours, in mode 10 one of 9 shades, and in the rest one of
/// the CGA's 16. Empty for a number that the mode lacks, and in modes 3 and 4, which have no PALETTE.
[[nodiscard]] BLITLOOM_API std::optional<Color> display_color(Mode mode, std::int32_t number);

/// The number whose display_color() is nearest to a colour. Empty in modes 3 and 4.
[[nodiscard]] BLITLOOM_API std::optional<std::int32_t> color_number(Mode mode, Color color);

/// Whether PALETTE takes red, green and blue, as it does in modes 11 to 13.
[[nodiscard]] constexpr bool has_rgb_palette(Mode mode) {
    return mode == Mode::screen11 || mode == Mode::screen12 || mode == Mode::screen13;
}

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
    /// 16 x red, green and blue, 0 to 255. It is also read with levels up to 63.
    rgb16,
    /// Paint Shop Pro's text, 0 to 255.
    jasc,
    /// The text of PRINT # or WRITE #, for 16 or 256 colours: levels as in `dac`. One LONG a colour is read too.
    printed,
    /// GIMP's text, .gpl, which Aseprite and Krita write too. 0 to 255.
    gimp,
    /// Lospec's text, .hex: RRGGBB on each line.
    hex,
};

/// The name of each form, in the order of the enum.
inline constexpr std::array<std::string_view, 11> palette_form_names{
    "dac",   "pixelplus", "bsave-integers", "bsave-longs", "bsave-bytes", "riff",
    "rgb16", "jasc",      "printed",        "gimp",        "hex"};

struct PaletteFile {
    Palette palette;
    PaletteForm form = PaletteForm::dac;
    /// Of each level in the file: 6 or 8.
    int bits = 6;
};

/// Reads a palette of any form, whatever its extension. The forms dac, rgb16 and printed hold levels of either 6 or 8
/// `bits`. Without that number the levels themselves decide, and where they could be either it throws.
[[nodiscard]] BLITLOOM_API PaletteFile load_palette(const std::filesystem::path& path, std::optional<int> bits = {});

/// The same for a file in memory. Errors call it `name`.
[[nodiscard]] BLITLOOM_API PaletteFile decode_palette(std::span<const std::uint8_t> bytes, std::string_view name,
                                                      std::optional<int> bits = {});

/// Whether load_palette() would succeed, given the bits.
[[nodiscard]] BLITLOOM_API bool is_palette_file(const std::filesystem::path& path);

/// The bytes of a palette file. Alpha is dropped. `bits` is as for load_palette(). Throws if the form cannot hold so
/// many colours, or if no bits are given and the levels would not tell them.
[[nodiscard]] BLITLOOM_API std::vector<std::uint8_t> encode_palette(const Palette& palette, PaletteForm form,
                                                                    std::optional<int> bits = {});

/// Finds the palettes that belong to sprite files by name. It lists a folder once, so keep one for a batch of files.
class BLITLOOM_API PaletteFinder {
public:
    PaletteFinder();
    ~PaletteFinder();

    /// For X.ANY, the first of X.APF, X.PAL, X.PLT, X.GPL and X.HEX beside it and ../PALETTES/X.APF, in any letter
    /// case. A .PLT, .GPL or .HEX counts only if it holds a palette, since other files have those names too. Throws if
    /// two differ only in case.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::filesystem::path& sprite_file);

private:
    std::unique_ptr<io::PathResolver> resolver_;
};

} // namespace blitloom::qbasic
