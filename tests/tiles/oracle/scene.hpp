#pragma once

// A map as plain data, and a plain renderer for it that shares no drawing code with the library.

#include <blitloom/map.hpp>

#include <map>
#include <utility>
#include <vector>

namespace blitloom::test {

struct SceneTileset {
    /// All argb8888. The last tile shows the first for 100 ms, then itself for 100 ms.
    std::vector<Image> pictures;
    Point offset;
    bool fit_cell = false;
};

/// One of the game's own sprites.
struct SceneSprite {
    Image picture;
    Point at;
    std::int32_t depth = 0;
    Flip flip = Flip::none;
};

struct SceneLayer {
    LayerKind kind = LayerKind::tiles;
    bool visible = true;
    Vec2 offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = white;
    std::vector<Point> line_offsets;
    bool wrap_x = false;
    bool wrap_y = false;

    /// The cells that hold a tile, by x and y.
    std::map<std::pair<std::int32_t, std::int32_t>, Cell> cells;
    /// What a tile layer repeats when it wraps.
    Rect area;
    /// At whole positions, and not turned.
    std::vector<Object> objects;
    bool top_down = true;
    Image picture;
    std::vector<SceneSprite> sprites;
    std::vector<SceneLayer> children;
};

struct Scene {
    /// Every tileset has this many.
    static constexpr std::uint32_t tiles_in_set = 3;

    MapLayout layout;
    std::vector<SceneTileset> tilesets;
    SceneLayer root;
    Vec2 parallax_origin;
    std::int64_t time = 0;
};

/// The bottom-left corner of a cell's tile.
[[nodiscard]] Offset anchor_in(const MapLayout& layout, std::int64_t x, std::int64_t y);

/// Draws onto argb8888 pixels. It leaves out cells that lie more than 140 pixels from (0, 0) along an axis. Returns an
/// alpha8 mask of the pixels that it cannot vouch for: a transformed camera samples those too near the edge of a map
/// pixel, or too far out.
Image draw_reference(const Scene& scene, const Camera& camera, Image& target);

/// The same scene through the library, with everything moved by a whole number of 16x16 blocks.
[[nodiscard]] Map build_map(const Scene& scene, Point moved_cells, std::vector<MapSprite>& sprites);

} // namespace blitloom::test
