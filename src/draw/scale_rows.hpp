#pragma once

// A shorter way through the stages of an ImageDraw, for showing a small frame on a large screen and for converting an
// image. Each source row is converted once, at its own size, and only then magnified onto all the rows that show it.

#include "draw/image_draw.hpp"

namespace blitloom::detail {

/// Whether it is a wide draw with no mask, which is neither mirrored nor made narrower.
[[nodiscard]] bool suits_scale_rows(const RenderTarget& target, const ImageDraw& draw, const Area& part);

void scale_rows(const RenderTarget& target, const ImageDraw& draw, const Area& part);

} // namespace blitloom::detail
