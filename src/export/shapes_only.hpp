#pragma once

#include <blitloom/map.hpp>

namespace blitloom::io {

/// For a map that shows_only_shapes(): its bounds, grown around the shapes if it would show none of them, as an
/// infinite map without tiles often would.
[[nodiscard]] Rect bounds_with_shapes(const Map& map);

} // namespace blitloom::io
