#pragma once

// The shortest way for an ImageDraw that has no stage between sampling and writing: one kernel does both.

#include "draw/image_draw.hpp"

namespace blitloom::detail {

/// Returns false, and draws nothing, if there is no such kernel.
[[nodiscard]] bool sample_onto_target(const RenderTarget& target, const ImageDraw& draw, const Area& part);

} // namespace blitloom::detail
