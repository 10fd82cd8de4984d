#pragma once

// Drawing an image onto itself.

#include "draw/paint.hpp"

#include <vector>

namespace blitloom::detail {

/// Whether two views, neither empty, may share a byte. It is exact for views of one stride.
[[nodiscard]] bool overlap(const ConstImageView& a, const ConstImageView& b);

/// Makes a draw as if its source had been copied first. The cost follows the command's area, whatever the source's.
void paint_overlapping(const Stage& stage, const Command& command, std::vector<std::uint32_t>& scratch);

} // namespace blitloom::detail
