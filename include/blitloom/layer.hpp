#pragma once

#include <blitloom/api.h>
#include <blitloom/camera.hpp>
#include <blitloom/error.hpp>
#include <blitloom/object.hpp>
#include <blitloom/painter.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace blitloom {

class GroupLayer;
class Map;

namespace detail {
class CellLayer;
struct LayerAccess;
struct LayerImage;
struct MapState;
class ObjectStore;
} // namespace detail

enum class LayerKind : std::uint8_t { tiles, objects, image, group, map };

/// What all layers have. A Map makes and owns them, and a reference to one lasts until it is removed, even when the map
/// is moved. Any field may change between frames, at no cost.
///
/// Down the tree of groups, offsets add up, and opacity, tint and parallax multiply.
class BLITLOOM_API Layer {
public:
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    virtual ~Layer();

    [[nodiscard]] LayerKind kind() const { return kind_; }
    /// The group that holds it, or the MapLayer for a map's root in a world. Null for the outermost root.
    [[nodiscard]] const Layer* parent() const { return parent_; }
    [[nodiscard]] Layer* parent() { return parent_; }

    /// Null unless it is of that class: `layer.as<TileLayer>()`.
    template <class Kind>
    [[nodiscard]] Kind* as() {
        return dynamic_cast<Kind*>(this);
    }
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return dynamic_cast<const Kind*>(this);
    }

    /// Draws this layer alone, exactly as it is drawn with its map. `painter.draw(layer, camera)` is the same.
    void draw_on(Painter& painter, const Camera& camera) const;

    std::string name{};
    /// What Tiled calls its class.
    std::string type{};
    std::int32_t id = 0;
    bool visible = true;
    /// In pixels. The sum is rounded to the nearest, halves upward.
    Vec2 offset{};
    /// 1 moves with the map, 0.5 half as fast, and 0 stays with the camera.
    Vec2 parallax{1, 1};
    /// From 0 to 1. It applies to each tile, so tiles that overlap show through each other.
    double opacity = 1;
    Color tint = white;
    /// A group's is ignored. A MapLayer's goes to those of its map's layers whose own is `normal`.
    Blend blend = Blend::normal;
    /// Row n of the view shows the layer moved by `line_offsets[n]`, for water and roads. Later rows are not moved.
    std::vector<Point> line_offsets{};
    Properties properties{};
    /// Why the layer could not be loaded. Drawing it throws this, unless it is hidden.
    std::optional<Error> fault{};

protected:
    Layer(LayerKind kind, detail::MapState& map) : map_(map), kind_(kind) {}
    /// A copy, for a copy of its map.
    Layer(const Layer& other, detail::MapState& map);

    detail::MapState& map_;

private:
    friend class GroupLayer;
    friend class Map;
    friend class MapLayer;
    friend struct detail::LayerAccess;

    Layer* parent_ = nullptr;
    LayerKind kind_;
};

/// A grid of cells. A cell holds a tile number that one of the map's tilesets owns, and any other number is an Error.
class BLITLOOM_API TileLayer final : public Layer {
public:
    /// The most cells in a layer of a fixed size, and the farthest that any cell lies from (0, 0) along an axis.
    static constexpr std::int32_t max_cells = 1 << 28;

    /// See GroupLayer::add_tile_layer().
    TileLayer(detail::MapState& map, std::optional<Size> size);
    ~TileLayer() override;

    /// In cells. For an infinite layer, the rectangle around every 16x16 block that has held a tile.
    [[nodiscard]] Rect area() const;
    /// The cell at a place, which wraps as the layer does. Outside the layer it is empty.
    [[nodiscard]] Cell at(Point place) const;

    /// The places must lie inside area(), unless the layer is infinite.
    void set(Point place, Cell cell);
    void fill(Rect places, Cell cell);
    /// `cells` runs row by row.
    void paste(Rect places, std::span<const Cell> cells);
    /// Replaces all cells without copying them, and gives the layer this fixed area.
    void assign(Rect places, std::vector<Cell> cells);

    /// Whether area() repeats without end along each axis of the grid.
    bool wrap_x = false;
    bool wrap_y = false;

private:
    friend struct detail::LayerAccess;

    TileLayer(const TileLayer& other, detail::MapState& map);

    std::unique_ptr<detail::CellLayer> cells_;
};

/// Objects, of which tiles and texts are drawn. Neither a frame nor an edit takes longer for those off screen.
class BLITLOOM_API ObjectLayer final : public Layer {
public:
    /// See GroupLayer::add_object_layer().
    explicit ObjectLayer(detail::MapState& map);
    ~ObjectLayer() override;

    /// These two last until the next add() or remove(), or until the first edit after a Map::copy().
    [[nodiscard]] std::span<const Object> objects() const;
    /// The first object of that name, or null.
    [[nodiscard]] const Object* find(std::string_view object_name) const;

    void reserve(std::size_t count);
    /// Returns the object's index.
    std::size_t add(Object object);
    void set(std::size_t index, Object object);
    void move(std::size_t index, Vec2 position);
    void show(std::size_t index, bool shown = true);
    /// Later objects move down by one index, which takes time for each: hiding an object is cheaper.
    void remove(std::size_t index);

    /// Whether objects are drawn from the top of the picture down, as opposed to in the order of their indices.
    bool top_down = true;
    /// Of its shapes, in draw_overlay().
    std::optional<Color> color{};

private:
    friend struct detail::LayerAccess;

    ObjectLayer(const ObjectLayer& other, detail::MapState& map);

    std::shared_ptr<detail::ObjectStore> store_;
};

/// One picture, with its top-left corner at the layer's offset.
class BLITLOOM_API ImageLayer final : public Layer {
public:
    /// See GroupLayer::add_image_layer().
    ImageLayer(detail::MapState& map, Sprite image);
    ~ImageLayer() override;

    [[nodiscard]] Sprite image() const;
    void set_image(Sprite image);

    /// Whether the picture repeats without end along each axis.
    bool wrap_x = false;
    bool wrap_y = false;

private:
    friend struct detail::LayerAccess;

    ImageLayer(const ImageLayer& other, detail::MapState& map);

    std::shared_ptr<const detail::LayerImage> image_;
};

/// A whole map at the layer's offset. A world is a Map of these, which all have the world's time.
class BLITLOOM_API MapLayer final : public Layer {
public:
    /// See GroupLayer::add_map().
    MapLayer(detail::MapState& outer, Map inner);
    ~MapLayer() override;

    [[nodiscard]] Map& map() { return *inner_; }
    [[nodiscard]] const Map& map() const { return *inner_; }

private:
    friend struct detail::LayerAccess;

    MapLayer(const MapLayer& other, detail::MapState& outer);
    void link();

    std::unique_ptr<Map> inner_;
};

/// Layers from the back to the front. Each new one goes in front.
class BLITLOOM_API GroupLayer final : public Layer {
public:
    /// See add_group().
    explicit GroupLayer(detail::MapState& map) : Layer(LayerKind::group, map) {}

    [[nodiscard]] std::size_t size() const { return children_.size(); }
    [[nodiscard]] Layer& operator[](std::size_t index) { return const_cast<Layer&>(std::as_const(*this)[index]); }
    [[nodiscard]] const Layer& operator[](std::size_t index) const;

    /// An empty layer of `size` cells. The default is the map's size, and no bounds at all on an infinite map.
    TileLayer& add_tile_layer(std::string layer_name = {}, std::optional<Size> size = {});
    ObjectLayer& add_object_layer(std::string layer_name = {});
    ImageLayer& add_image_layer(std::string layer_name, Sprite image);
    GroupLayer& add_group(std::string layer_name = {});
    MapLayer& add_map(std::string layer_name, Map map, Point at);
    void remove(std::size_t index);

private:
    friend struct detail::LayerAccess;

    GroupLayer(const GroupLayer& other, detail::MapState& map);
    template <class Kind>
    Kind& adopt(std::string layer_name, std::unique_ptr<Kind> layer);

    std::vector<std::unique_ptr<Layer>> children_;
};

} // namespace blitloom
