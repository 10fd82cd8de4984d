#pragma once

// The built-in fonts. Letters and signs are drawn in the two art files. Accented letters, box drawing, blocks and
// shades are made from those, or by rule.
//
// The art is in strips with an empty line between them. A strip's first line names its characters, and under each name
// is that glyph: eight columns of "#" and ".", and then a space. To add a character, add it to a strip of both files.

#include <blitloom/text.hpp>

#include <array>

namespace blitloom::detail {

extern const std::string_view art_8x8;
extern const std::string_view art_8x16;

/// The rows of a glyph, with the leftmost pixel in bit 0. The smaller font uses the first eight.
using CellRows = std::array<std::uint8_t, 16>;

/// Nothing for a character that is no line, block or shade of code page 437.
[[nodiscard]] std::optional<CellRows> box_drawing(char32_t character, std::int32_t height);

/// `height` is 8 or 16.
[[nodiscard]] FontSource builtin_source(std::int32_t height);

} // namespace blitloom::detail
