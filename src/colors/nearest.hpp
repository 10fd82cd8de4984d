#pragma once

// The design of src/colors. <blitloom/palette_tools.hpp> states the rule for the nearest entry, and nearest.cpp follows
// it plainly, by trying every entry: that serves single colours. For whole pictures, a ColorCube gives the same answers
// from two or three tries each. ColorMatcher puts the dithers on top of it, and choose_palette.cpp goes the other way,
// from pixels to a palette.

#include <blitloom/palette.hpp>

namespace blitloom::colors {

/// How a palette's alpha bears on matching.
struct Transparency {
    explicit Transparency(const Palette& palette);

    bool has_clear = false;
    std::uint8_t first_clear = 0;
    /// Whether alpha is matched like a colour channel: some entry is translucent, or none is opaque.
    bool graded = false;
};

/// The entry that is nearest to an argb8888 pixel in all four channels.
[[nodiscard]] std::uint8_t nearest_with_alpha(const Palette& palette, std::uint32_t pixel);

[[nodiscard]] std::uint8_t nearest_entry(const Palette& palette, const Transparency& transparency, Color color);

} // namespace blitloom::colors
