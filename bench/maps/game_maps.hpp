#pragma once

#include <blitloom/map.hpp>

#include <string>
#include <vector>

namespace bench {

struct NamedMap {
    std::string name;
    blitloom::Map map;
};

/// Maps that are built as games build theirs: patches of terrain with border tiles, and layers of buildings, trees and
/// shadows over them. The first is a town of four layers. Another seed gives other art and places.
[[nodiscard]] std::vector<NamedMap> game_maps(std::uint32_t seed);

} // namespace bench
