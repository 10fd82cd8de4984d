#pragma once

#include "tiles/tile_cache.hpp"
#include "tiles/zone.hpp"

namespace blitloom::detail {
using Art = TileCache;
} // namespace blitloom::detail
