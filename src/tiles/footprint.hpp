#pragma once

#include <blitloom/layer.hpp>

#include "tiles/plane.hpp"

namespace blitloom::detail {

/// Finds the pixels of its map outside which a layer draws nothing, at any time, while parallax is off. The answer
/// holds until the map is changed, and takes time for each layer and object.
class BLITLOOM_API Footprint {
public:
    [[nodiscard]] static Box64 of(const Layer& layer);

private:
    [[nodiscard]] static Box64 of_content(const Layer& layer);
};

} // namespace blitloom::detail
