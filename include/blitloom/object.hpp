#pragma once

#include <blitloom/grid.hpp>
#include <blitloom/properties.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace blitloom {

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text };

/// Something placed freely on a map. One with a tile is drawn; any other is a mark for the game to read.
struct Object {
    std::string name{};
    /// What Tiled calls its class.
    std::string type{};
    std::int32_t id = 0;

    /// The tile to draw, and its flip.
    Cell tile{};
    /// In pixels. For a tile this is its bottom-left corner (on an isometric map its bottom centre), unless its tileset
    /// says otherwise; for a shape, the top-left. Map::object_to_pixel() places it on a map that is not orthogonal.
    double x = 0;
    double y = 0;
    /// The tile is stretched to this size. 0 stands for the tile's own.
    double width = 0;
    double height = 0;
    /// Degrees clockwise about (x, y).
    double rotation = 0;
    double opacity = 1;
    bool visible = true;

    Shape shape = Shape::rectangle;
    /// The corners of a polygon or polyline, from (x, y).
    std::vector<Vec2> points{};
    /// The words of a text object.
    std::string text{};
    Properties properties{};
};

} // namespace blitloom
