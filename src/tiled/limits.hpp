#pragma once

#include "documents/limits.hpp"

#include <cstdint>

namespace blitloom::io::tiled {

/// Files that are being read at once: a world, its map, a template, its tileset and so on.
inline constexpr std::size_t max_reference_depth = 16;

inline constexpr std::size_t max_warnings = std::size_t{1} << 16;

/// What all the files of one load may take together.
struct Budgets {
    Budget text{std::uint64_t{1} << 29, "bytes of maps, tilesets and templates"};
    Budget cells{std::uint64_t{1} << 27, "cells in all layers"};
    Budget layers{std::uint64_t{1} << 18, "layers"};
    Budget objects{std::uint64_t{1} << 22, "objects"};
    Budget pixels{std::uint64_t{1} << 30, "pixels in all images"};
    Budget inherited{std::uint64_t{1} << 29, "bytes inherited from templates, tiles and classes"};
    Budget fonts{512, "fonts, counting each size and style"};
    Budget maps{std::uint64_t{1} << 16, "maps in a world"};
    Budget tile_numbers{std::uint64_t{1} << 26, "tile numbers in all maps of a world"};
    Budget pattern_steps{20'000'000, "steps for matching a world's patterns"};
};

} // namespace blitloom::io::tiled
