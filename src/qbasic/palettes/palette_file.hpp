#pragma once

#include "qbasic/words.hpp"

#include <blitloom/palette.hpp>

#include <optional>

namespace blitloom::qbasic::detail {

/// Whether the data of a BSAVE file is a table of 16 or 256 colours, and little else.
[[nodiscard]] bool is_saved_palette(Bytes data);

/// A palette that a program saved in one array with its pictures.
struct EmbeddedPalette {
    Palette palette;
    /// Its table, at the start of the bytes that were searched.
    std::size_t length = 0;
};

/// Looks for a table of so many colours in bytes that belong to no picture. It must be all that they hold.
[[nodiscard]] std::optional<EmbeddedPalette> find_embedded_palette(Bytes unused, int colors);

/// Three levels of 0 to 63 for each colour.
[[nodiscard]] Palette dac_palette(Bytes levels);

} // namespace blitloom::qbasic::detail
