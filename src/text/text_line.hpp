#pragma once

#include "draw/blending.hpp"
#include "draw/command.hpp"
#include "text/font_data.hpp"

#include <span>

namespace blitloom::detail {

/// A glyph of which some part is visible.
struct LineGlyph {
    const PreparedGlyph* glyph;
    /// Set only in a line that has an effect.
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

/// A bit plane that glyphs are merged into. It has a spare column on each side, and whole groups of rows.
struct MergedMask {
    BitPlane plane;
    std::int32_t columns;
    /// That of the line, from the plane's first row. It is a multiple of PreparedGlyph::row_group.
    std::int32_t top;
};

/// The loops of text, for one instruction set.
struct TextKernels {
    void (*merge)(std::span<const LineGlyph> glyphs, const MergedMask& mask);
};

[[nodiscard]] const TextKernels& text_kernels();

} // namespace blitloom::detail
