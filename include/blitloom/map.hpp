#pragma once

#include <blitloom/api.h>
#include <blitloom/layer.hpp>
#include <blitloom/tileset.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace blitloom {

enum class Orientation : std::uint8_t { orthogonal, isometric, staggered, hexagonal, oblique };

/// The direction along each row, then that of the rows. Only orthogonal and oblique maps heed it.
enum class RenderOrder : std::uint8_t { right_down, right_up, left_down, left_up };

/// "orthogonal", "isometric", "staggered", "hexagonal" or "oblique".
[[nodiscard]] BLITLOOM_API const char* name(Orientation orientation);

/// The shape of a map's grid, which is fixed when the map is made.
struct MapLayout {
    /// The longest side of a cell, and the largest skew.
    static constexpr std::int32_t max_cell_side = 1 << 16;

    /// In cells.
    Size size{};
    /// In pixels.
    Size cell_size{16, 16};
    /// Tile layers have no bounds, and take memory only where they hold tiles.
    bool infinite = false;
    Orientation orientation = Orientation::orthogonal;
    RenderOrder render_order = RenderOrder::right_down;
    /// Staggered and hexagonal: every other column is shifted, as opposed to every other row; and whether the even
    /// ones.
    bool stagger_x = false;
    bool stagger_even = false;
    /// Hexagonal: the length of the sides that run along the stagger axis.
    std::int32_t hex_side = 0;
    /// Oblique: each row lies `skew.x` pixels further right than the last, and each column `skew.y` further down.
    Point skew{};
};

/// A tileset in a map. Its tile of id n has the number `first + n` in cells and objects.
struct MapTileset {
    std::uint32_t first = 1;
    std::shared_ptr<const Tileset> tileset{};
};

/// One of the game's own sprites, which is drawn as a part of a map: see Map::with().
struct MapSprite {
    /// In a tile or object layer it is sorted by depth among the rows or the objects, which are then drawn from the top
    /// down. In any other it comes just after what the layer has, and without one it is in front of the whole map. The
    /// layer's offset, parallax, tint, opacity and visibility apply to it.
    const Layer* layer = nullptr;
    Sprite sprite{};
    /// Of its top-left corner, in map pixels.
    Vec2 position{};
    /// The y of the ground that it stands on, which is by default its bottom edge. It hides what has the same depth or
    /// less. That of an object is its y, and that of a cell its bottom edge, or its centre on an isometric, staggered
    /// or hexagonal map.
    std::optional<double> depth{};
    DrawOptions options{};

    /// The y of its bottom edge, before any rotation or transform.
    [[nodiscard]] double bottom() const {
        return position.y + options.size.value_or(flipped(sprite.size(), options.flip)).height;
    }
};

/// What Map::with() gives, for Painter::draw(). It borrows both.
struct BLITLOOM_API MapWithSprites {
    const Map& map;
    std::span<const MapSprite> sprites;

    void draw_on(Painter& painter, const Camera& camera) const;
};

/// Tilesets and a tree of layers.
///
///     Map map({.size = {64, 32}, .cell_size = {16, 16}});
///     map.add_tileset({sheet, {.tile_size = {16, 16}}});
///     map.add_tile_layer("ground").fill({0, 30, 64, 2}, 1);
///     canvas.draw(map, {scroll_x, scroll_y});
///
/// A frame's cost follows the view, and it allocates nothing once warm. Any number of threads may draw a map at once.
/// A DrawList shows the map as it was when it was recorded, so the map may change or die before run().
class BLITLOOM_API Map {
public:
    explicit Map(const MapLayout& layout = {});
    Map(Map&& other) noexcept;
    Map& operator=(Map&& other) noexcept;
    ~Map();

    /// An independent map with the same layers, time and all else. It shares cells, objects and art with this one until
    /// either changes them, so it is cheap. Any number of threads may copy a map at once.
    [[nodiscard]] Map copy() const;

    [[nodiscard]] const MapLayout& layout() const;

    /// Returns the number of its first tile: 1 for the first tileset, then the next that is free.
    std::uint32_t add_tileset(Tileset tileset);
    /// Shares a tileset under chosen numbers, which start above the last one's first and above every tile in use.
    void add_tileset(MapTileset numbered);
    [[nodiscard]] std::span<const MapTileset> tilesets() const;
    /// The tileset that owns a cell's tile, or null.
    [[nodiscard]] const MapTileset* tileset_of(Cell cell) const;
    /// The class, shapes and properties of a cell's tile. They are empty when it has none.
    [[nodiscard]] const Tile& tile(Cell cell) const;

    /// The group that holds the outermost layers.
    [[nodiscard]] GroupLayer& root() { return *root_; }
    [[nodiscard]] const GroupLayer& root() const { return *root_; }
    TileLayer& add_tile_layer(std::string name = {}, std::optional<Size> size = {}) {
        return root_->add_tile_layer(std::move(name), size);
    }
    ObjectLayer& add_object_layer(std::string name = {}) { return root_->add_object_layer(std::move(name)); }
    ImageLayer& add_image_layer(std::string name, Sprite image) {
        return root_->add_image_layer(std::move(name), std::move(image));
    }
    GroupLayer& add_group(std::string name = {}) { return root_->add_group(std::move(name)); }

    /// Every layer but the roots, from the back to the front. A group or MapLayer comes just before what it holds.
    [[nodiscard]] std::vector<Layer*> layers();
    [[nodiscard]] std::vector<const Layer*> layers() const;
    /// The first layer of that name and class, at any depth: `map.layer<TileLayer>("ground")`. Throws without one.
    template <class Kind = Layer>
    [[nodiscard]] Kind& layer(std::string_view name) {
        return const_cast<Kind&>(std::as_const(*this).layer<Kind>(name));
    }
    template <class Kind = Layer>
    [[nodiscard]] const Kind& layer(std::string_view name) const {
        const auto is_of_kind = [](const Layer& candidate) { return candidate.as<Kind>() != nullptr; };
        return static_cast<const Kind&>(find_layer(name, is_of_kind));
    }

    /// The distinct errors that keep the visible layers from being drawn: see Layer::fault and Tileset::set_missing().
    [[nodiscard]] std::vector<Error> faults() const;

    /// Draws the visible layers, but not the background colour. `painter.draw(map, camera)` is the same. For a misuse
    /// or a fault in any visible layer, on screen or off, it throws before it draws anything.
    void draw_on(Painter& painter, const Camera& camera) const { root_->draw_on(painter, camera); }
    /// The map with sprites among its layers, in any order: `painter.draw(map.with(actors), camera)`.
    [[nodiscard]] MapWithSprites with(std::span<const MapSprite> sprites) const { return {*this, sprites}; }

    /// Shows each animated tile as it is this many milliseconds after the start.
    void set_time(std::int64_t milliseconds);
    [[nodiscard]] std::int64_t time() const;
    /// The frames of each animated tile that has been used. They last as long as the map.
    [[nodiscard]] std::vector<std::span<const AnimationFrame>> animations() const;

    /// The pixels of the whole map, as tmxrasterizer sizes its picture: the grid, grown by image layers and by the
    /// offsets of tile layers, hidden or not. For a world, the grids of its maps. Throws when that is past int32.
    [[nodiscard]] Rect bounds() const;
    /// The top-left corner of the rectangle around a cell.
    [[nodiscard]] Offset cell_to_pixel(Point place) const;
    /// The cell that a pixel lies in, whether or not the map reaches there.
    [[nodiscard]] Point pixel_to_cell(Offset pixel) const;
    /// The cells that a rectangle of pixels touches, for collisions. Unless the map is orthogonal, it has some more.
    [[nodiscard]] Rect cells_under(Rect pixels) const;
    /// Where an object's position is drawn. Only isometric and oblique maps change it.
    [[nodiscard]] Vec2 object_to_pixel(Vec2 position) const;

    /// The pictures of the tiles and images that have been used, with every frame of their animations.
    [[nodiscard]] std::vector<Sprite> art() const;
    /// Turns the art in use into indices of one palette, so that the map as it stands can be drawn onto an indexed8
    /// target, which is faster. Index 0 is clear. The picture stays exactly the same. Changes nothing and returns
    /// nothing if that takes more than `max_colors` entries, or if anything visible is translucent, tinted, blended
    /// or a text.
    std::optional<Palette> index_art(int max_colors = Palette::capacity);

    /// What Tiled calls its class.
    std::string type{};
    std::optional<Color> background{};
    /// With the centre of the view on this pixel, parallax moves no layer.
    [[nodiscard]] Vec2 parallax_origin() const;
    void set_parallax_origin(Vec2 origin);
    /// Tints translucent pixels as Tiled does, which is brighter than a true multiply. A loaded map has it on.
    void use_tiled_tint(bool on);
    Properties properties{};
    /// Every file that the map was loaded from, its own first.
    std::vector<std::filesystem::path> sources{};
    /// What was wrong with those files, but does not change the picture.
    std::vector<std::string> warnings{};

private:
    friend class MapLayer;
    friend struct detail::LayerAccess;

    explicit Map(std::unique_ptr<detail::MapState> state);

    [[nodiscard]] const Layer& find_layer(std::string_view name, bool (*is_of_kind)(const Layer&)) const;
    [[nodiscard]] std::vector<detail::MapState*> states() const;

    std::unique_ptr<detail::MapState> state_;
    std::unique_ptr<GroupLayer> root_;
};

} // namespace blitloom
