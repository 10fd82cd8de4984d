#pragma once

#include "codecs/aseprite/aseprite.hpp"

namespace blitloom::io::aseprite {

/// Lays a row of colours over another of the same length.
void blend_row(std::span<Color> backdrop, std::span<const Color> source, BlendMode mode, std::uint8_t opacity);

} // namespace blitloom::io::aseprite
