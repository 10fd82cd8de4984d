#pragma once

#include <blitloom/grid.hpp>
#include <blitloom/properties.hpp>
#include <blitloom/text.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace blitloom {

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text };

/// How a text object is drawn. The defaults are Tiled's.
struct TextFormat {
    /// What the map asks for.
    std::string family = "sans-serif";
    std::int32_t pixel_size = 16;
    /// That font at that size. Null stands for the built-in font, stretched to the size.
    std::shared_ptr<const Font> font{};
    /// Whether the font has these styles itself, so that it is not thickened or slanted again.
    bool font_is_bold = false;
    bool font_is_italic = false;

    /// An indexed target gets the nearest in its palette, and shows no text if it has no colours.
    Color color{0, 0, 0, 255};
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeout = false;
    bool kerning = true;
    bool wrap = false;
    /// Within the object's box.
    Align align = Align::left;
    VerticalAlign vertical_align = VerticalAlign::top;
};

/// Something placed freely on a map. A tile or a text is drawn. Any other shape is a mark for the game to read, which
/// draw_overlay() can show.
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
    /// The words of a text object, which are cut to its box. A width or height of 0 stands for the text's own.
    std::string text{};
    Properties properties{};

    /// Null stands for the defaults.
    std::shared_ptr<const TextFormat> text_format{};
    /// How draw_overlay() shows the shape. The colour replaces the layer's.
    std::optional<Color> color{};
    bool filled = true;
};

} // namespace blitloom
