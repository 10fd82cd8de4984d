#pragma once

#include <blitloom/map.hpp>

#include <filesystem>

namespace blitloom::bench {

/// A landscape in three tile layers: ground, clumps of props, and props strewn over 5% of the cells.
struct MapRecipe {
    /// Cells along each side.
    int side = 256;
    unsigned seed = 1;
    /// Orthogonal, isometric or hexagonal.
    Orientation orientation = Orientation::orthogonal;
    bool true_color = false;
    /// Of the strewn props.
    double opacity = 1;
    /// Tile objects over it all, and whether they are stretched and rotated.
    int objects = 0;
    bool turned = false;
};

/// Writes a TMX file, and its art beside it.
void write_map(const MapRecipe& recipe, const std::filesystem::path& path);

} // namespace blitloom::bench
