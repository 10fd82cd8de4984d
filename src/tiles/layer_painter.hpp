#pragma once

#include "draw/grid.hpp"
#include "tiles/map_state.hpp"
#include "tiles/placed_tile.hpp"
#include "tiles/sampled_grid.hpp"

#include <span>

namespace blitloom::detail {

/// A visible layer in one draw of a map, with all that the camera and its groups add up to.
struct LayerDraw {
    const Layer* layer = nullptr;
    /// Where the layer's pixel (0, 0) lies: on the target, or with a Projection on the camera's plane.
    Offset origin{};
    /// With a Projection: how much further parallax moves it, in fixed point.
    Offset subpixel{};
    /// The sum of the offsets within its map, and the product of the parallax factors.
    Vec2 offset{};
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint = white;
    Blend blend = Blend::normal;
    /// How many of the layer and its groups have line offsets.
    std::uint16_t line_offsets = 0;
    /// The user's sprites in this layer, from the back.
    std::span<const MapSprite* const> sprites{};

    [[nodiscard]] const MapState& map() const { return LayerAccess::map(*layer); }
    [[nodiscard]] DrawOptions options(double own_opacity = 1) const;
    [[nodiscard]] Variant variant() const {
        return tint != white && map().tiled_tint ? Variant::brightened : Variant::plain;
    }
};

[[nodiscard]] inline double depth_of(const MapSprite& sprite) {
    return sprite.depth ? *sprite.depth : sprite.bottom();
}

/// Draws pictures at positions in a layer, whatever the camera.
class LayerPainter {
public:
    /// `projection` is null unless the camera is transformed.
    LayerPainter(Painter& painter, const Projection* projection, const LayerDraw& draw);

    [[nodiscard]] Painter& painter() const { return painter_; }
    [[nodiscard]] Context& context() const { return context_of(painter_); }
    [[nodiscard]] const Projection* projection() const { return projection_; }
    [[nodiscard]] const LayerDraw& layer() const { return draw_; }
    [[nodiscard]] const DrawOptions& options() const { return options_; }

    /// Around the layer's pixels that show in a part of the target, which is by default the clip.
    [[nodiscard]] Box64 visible(const Box& part) const;
    [[nodiscard]] Box64 visible() const { return visible(context().bounds); }

    /// These two apply the layer's options.
    void draw(const Picture& picture, Offset corner, Flip flip) const;
    void draw(const Picture& picture, const PlacedTile& placed, Offset anchor, double opacity = 1,
              const Remap* remap = nullptr) const;
    void draw(const MapSprite& sprite) const;

    // The rest is for a Projection.

    [[nodiscard]] Texture texture(const Picture& picture, Flip flip) const;
    /// The part of `bounds` in which some pixels of the layer may show.
    [[nodiscard]] Area showing(const Box64& pixels, const Box& bounds) const;
    /// `corner` is a pixel near those that are visible. The grid's table must last until the draw has been made.
    void draw_sampled(const TexelGrid& grid, Offset corner, bool all_opaque, const Area& area, bool wrap_x = false,
                      bool wrap_y = false) const;
    void draw_sampled(const Texture& texture, Offset corner, const Area& area, bool wrap_x = false,
                      bool wrap_y = false) const;

private:
    /// Without a Projection. `bounds` is around the draw's pixels, from `at`.
    void draw_resampled(const Sprite& sprite, Offset at, const DrawOptions& options, const Box64& bounds) const;
    /// `corner` is on the camera's plane.
    void draw_transformed(const Sprite& sprite, Vec2 corner, DrawOptions options) const;

    Painter& painter_;
    const Projection* projection_;
    LayerDraw draw_;
    ResampleCache& resampled_;
    DrawOptions options_;
    Variant variant_;
    bool plain_;
};

/// Each kind of layer. The first two merge the user's sprites in by depth.
void draw_cells(const LayerPainter& painter, const TileLayer& layer);
void draw_objects(const LayerPainter& painter, const ObjectLayer& layer);
/// These two are for a camera that is not transformed. The first returns false, and draws nothing, unless the layer is
/// one Grid.
bool draw_cells_as_grid(const LayerPainter& painter, const TileLayer& layer, const LineOffsets& lines);
void draw_image(const LayerPainter& painter, const ImageLayer& layer, const LineOffsets& lines = {});

} // namespace blitloom::detail
