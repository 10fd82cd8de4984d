#pragma once

#include "tiles/layer_painter.hpp"

#include <vector>

namespace blitloom::detail {

/// LayerDraw::origin, for the map as a whole.
[[nodiscard]] Offset origin_of(const Camera& camera);

/// Lists the visible layers in `top`, or that layer itself, from the back to the front, as a camera sees them. A group
/// or MapLayer is listed, after what it holds, only if it has sprites. Those must be sorted by the address of their
/// layer. Throws the fault of a visible layer.
void flatten(const Layer& top, const Camera& camera, Rect view, std::span<const MapSprite* const> sprites,
             std::vector<LayerDraw>& draws);

} // namespace blitloom::detail
