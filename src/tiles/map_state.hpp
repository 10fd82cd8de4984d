#pragma once

// How a map is kept, and how a frame of it becomes draws.
//
// A Map is a tree of layers around one MapState, which has the geometry of the grid (Lattice) and the tiles in use
// (TileCache). A tile layer keeps a CellLayer, and an object layer an ObjectStore. Edits do all the checking and
// preparing, so a draw only reads, and any number of threads may draw one map.
//
// A draw (draw_map.cpp) first flattens the tree into LayerDraws, each a visible layer with the offset, tint and opacity
// that its groups add up to. It checks them all, and only then draws each in the cheapest way that is exact:
//
//   - tile layers that move together, as one grid of blocks that were composed in earlier frames (BlockCache);
//   - a layer whose tiles fill their cells, or an image, as a Grid;
//   - any other tiles and all objects, as sprites, of which only those in view are visited. Those that are stretched or
//     rotated are kept so in a ResampleCache.
//
// A camera that zooms, rotates or has scan lines shows, at each pixel of the target, one pixel of the ordinary picture.
// A Projection says which, in fixed point, so that neighbouring tiles agree on their edge and leave no seam.

#include <blitloom/map.hpp>

#include "tiles/block_cache.hpp"
#include "tiles/lattice.hpp"
#include "tiles/plane.hpp"
#include "tiles/resample_cache.hpp"
#include "tiles/tile_cache.hpp"

#include <memory>
#include <vector>

namespace blitloom::detail {

/// What the layers of one map share.
struct MapState {
    explicit MapState(const MapLayout& layout) : lattice(layout), tiles(layout.cell_size) {}
    /// For a copy of the map, whose layers are still to come.
    MapState(const MapState& other)
        : lattice(other.lattice), tiles(other.tiles), parallax_origin(other.parallax_origin),
          tiled_tint(other.tiled_tint) {}
    MapState& operator=(const MapState&) = delete;
    ~MapState() = default;

    Lattice lattice;
    TileCache tiles;
    Vec2 parallax_origin;
    bool tiled_tint = false;
    /// The maps of its MapLayers.
    std::vector<Map*> inner;
    mutable BlockCache blocks;
    mutable ResampleCache resampled;

    /// For each tile number, upright and rotated, the token of the last CellLayer that registered it.
    std::vector<std::uint32_t> registered_by;
    std::uint32_t last_token = 0;
};

struct LayerImage {
    Picture own;
    /// What is drawn when the layer wraps: a thin picture several times over, and any other as it is.
    Picture widened;
};

/// Whether nothing else holds the value, so that it may be changed.
template <class T>
[[nodiscard]] bool is_sole_owner(const std::shared_ptr<T>& value) {
    // Dropping a reference orders what follows after the reads of the last other holder, which use_count() does not.
    return value.use_count() == 1 && std::shared_ptr<T>(value) != nullptr;
}

/// Copy on write.
template <class T>
[[nodiscard]] T& unshared(std::shared_ptr<T>& value) {
    if (!is_sole_owner(value)) {
        value = std::make_shared<T>(*value);
    }
    return *value;
}

/// The private parts of layers, for this folder.
struct LayerAccess {
    [[nodiscard]] static const MapState& map(const Layer& layer) { return layer.map_; }
    [[nodiscard]] static CellLayer& cells(TileLayer& layer) { return *layer.cells_; }
    [[nodiscard]] static const CellLayer& cells(const TileLayer& layer) { return *layer.cells_; }
    [[nodiscard]] static const ObjectStore& store(const ObjectLayer& layer) { return *layer.store_; }
    [[nodiscard]] static const LayerImage& image(const ImageLayer& layer) { return *layer.image_; }
    [[nodiscard]] static std::span<const std::unique_ptr<Layer>> children(const GroupLayer& group) {
        return group.children_;
    }

    [[nodiscard]] static std::unique_ptr<Layer> copy(const Layer& layer, MapState& map);

    /// Calls `visitor` with the layer as its own class.
    template <class Visitor>
    static decltype(auto) visit(const Layer& layer, const Visitor& visitor) {
        switch (layer.kind()) {
        case LayerKind::tiles:
            return visitor(static_cast<const TileLayer&>(layer));
        case LayerKind::objects:
            return visitor(static_cast<const ObjectLayer&>(layer));
        case LayerKind::image:
            return visitor(static_cast<const ImageLayer&>(layer));
        case LayerKind::map:
            return visitor(static_cast<const MapLayer&>(layer));
        case LayerKind::group:
            break;
        }
        return visitor(static_cast<const GroupLayer&>(layer));
    }
};

[[nodiscard]] inline bool is_shown(const Layer& layer) {
    return layer.visible && layer.opacity > 0;
}

[[nodiscard]] inline Color product(Color a, Color b) {
    return {multiply(a.r, b.r), multiply(a.g, b.g), multiply(a.b, b.b), multiply(a.a, b.a)};
}

/// Those of the `wanted` traits that a layer's art has, or that of the visible layers in it.
[[nodiscard]] std::uint8_t find_traits(const Layer& layer, std::uint8_t wanted);

/// Throws unless a target can show the layer, which is no group or map, with these options.
void check_layer(const Layer& layer, Format target, const DrawOptions& options);

} // namespace blitloom::detail
