#pragma once

#include <blitloom/layer.hpp>

#include "tiles/zone.hpp"

namespace blitloom::detail {

/// Finds the pixels of its map outside which a layer draws nothing, at any time, while parallax is off. The answer
/// holds until the map is changed, and takes time for each layer and tile object.
class Footprint {
public:
    [[nodiscard]] static Zone of(const Layer& layer);

private:
    [[nodiscard]] static Zone of_content(const Layer& layer);
};

} // namespace blitloom::detail
