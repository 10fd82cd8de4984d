#pragma once

// From colours to the indices of a palette. A game asks for the same few matches in every frame, and each costs far
// more than a small draw, so the recent ones are kept. A result is good until the next call.

#include <blitloom/palette_tools.hpp>

namespace blitloom::win32 {

[[nodiscard]] ColorMatcher& matcher_for(const Palette& palette);
/// remap_between().
[[nodiscard]] const Remap& remap_for(const Palette& from, const Palette& to);
/// The colours for the two indices of a monochrome bitmap.
[[nodiscard]] const Palette& monochrome_palette(Color black_becomes, Color white_becomes);

} // namespace blitloom::win32
