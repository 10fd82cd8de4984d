#pragma once

#include "draw/blending.hpp"
#include "draw/command.hpp"
#include "text/font_data.hpp"

#include <span>

namespace blitloom::detail {

/// A glyph of which some part is visible.
struct LineGlyph {
    const PreparedGlyph* glyph;
    /// Null in a line that is drawn by masks.
    const Form* form;
    /// Of the left edge of its ink.
    std::int32_t left;
};

/// One layer of one line of text.
struct TextLine final : Drawable {
    void paint(const RenderTarget& target, const Area& part) const override;

    std::span<const LineGlyph> glyphs;
    std::int64_t top = 0;
    /// Its underline and strikeout. An unused one is empty.
    std::array<Box, 2> rules{};
    /// For masks and rules.
    BoundKernel fill;
    /// With one, the glyphs are drawn as sprites.
    std::optional<Effect> effect;
};

} // namespace blitloom::detail
