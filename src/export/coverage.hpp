#pragma once

#include <blitloom/map_export.hpp>

namespace blitloom::io {

/// True only if every pixel of the picture is opaque at all times, because the background is, or because a layer
/// has an opaque tile in every cell. A file's header must say whether it has alpha before anything is drawn, and a PNG
/// without is smaller and sooner made.
[[nodiscard]] bool fills_bounds(const Map& map, const ExportOptions& options);

} // namespace blitloom::io
