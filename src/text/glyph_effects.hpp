#pragma once

// Fonts that are made of another's glyphs. Each glyph is altered once, when it is first used.

#include "text/font_data.hpp"

#include <initializer_list>

namespace blitloom::detail {

/// Throws if any is past Font::max_size, either way from 0.
void check_font_sizes(std::initializer_list<std::int64_t> sizes);

/// The alpha of a picture, as alpha8.
[[nodiscard]] Image coverage_of(const Sprite& picture);

/// What a sheet that is not empty holds: glyphs in several colours, or in one, with or without translucent pixels.
[[nodiscard]] BLITLOOM_API GlyphKind kind_of_glyphs(const Sprite& sheet);

/// These borrow the font.
[[nodiscard]] FontSource varied_source(const FontData& font, const Variation& variation);
[[nodiscard]] FontSource stretched_source(const FontData& font, Vec2 factor);

} // namespace blitloom::detail
