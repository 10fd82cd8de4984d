#pragma once

#include <blitloom/palette.hpp>

#include <cstdint>

namespace blitloom::detail {

/// A Key, as it is tested on the pixels of one format.
struct KeyMatch {
    enum class Kind : std::uint8_t {
        /// No pixel matches.
        none,
        /// The pixel's `bits` equal the value.
        equal,
        /// The pixel is the value's colour, premultiplied by the pixel's own alpha.
        premultiplied,
        /// The palette gives the pixel the colour 0xRRGGBB of the value, as it does for several indices.
        by_palette,
    };

    Kind kind = Kind::none;
    std::uint32_t value = 0;
    std::uint32_t bits = 0xff;
    const PaletteTable* palette = nullptr;

    explicit operator bool() const { return kind != Kind::none; }

    /// For `by_palette`: 1 at each index that matches, and 0 elsewhere.
    [[nodiscard]] Remap matching_indices() const;
};

/// Throws when no pixel of the format could have the key's raw value, and for a Color without a palette to find it in.
[[nodiscard]] KeyMatch key_match(Key key, Format format, const Palette* palette);

} // namespace blitloom::detail
