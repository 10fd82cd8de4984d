#pragma once

#include <blitloom/api.h>
#include <blitloom/map.hpp>

namespace blitloom {

struct OverlayOptions {
    /// Objects that are neither a tile nor a text: rectangles, ellipses, capsules, polygons, polylines and points.
    bool shapes = true;
    /// The collision shapes of the tiles in cells and of tile objects. Those of cells are left out once a zoom makes
    /// a cell smaller than four pixels.
    bool collisions = true;
    /// The name of each object that has one, above it.
    bool labels = false;
};

/// Draws what a map marks but does not show, for its visible layers and objects, as Tiled's editor has it: an outline
/// in the object's colour, or else its layer's, or else grey, around a faint fill. Call it after drawing the map with
/// the same camera. Lines, points and labels keep their size at any zoom.
///
/// The target must be true colour, and the camera must have no scan lines. Any number of threads may call it at once.
BLITLOOM_API void draw_overlay(Painter& painter, const Map& map, const Camera& camera,
                               const OverlayOptions& options = {});
/// The same for one layer, with all that it holds.
BLITLOOM_API void draw_overlay(Painter& painter, const Layer& layer, const Camera& camera,
                               const OverlayOptions& options = {});

} // namespace blitloom
