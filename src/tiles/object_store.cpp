#include "tiles/object_store.hpp"

#include <blitloom/error.hpp>

#include <cmath>

namespace blitloom::detail {
namespace {

/// The point of the box that lies on the object's position, as fractions of its sides.
Vec2 alignment_point(Alignment alignment, Orientation orientation) {
    if (alignment == Alignment::automatic) {
        alignment = orientation == Orientation::isometric ? Alignment::bottom : Alignment::bottom_left;
    }
    const int column = (static_cast<int>(alignment) - 1) % 3;
    const int row = (static_cast<int>(alignment) - 1) / 3;
    return {column / 2.0, row / 2.0};
}

void check_limits(const Object& object) {
    constexpr double max_distance = 0x1p40;
    constexpr double max_side = 0x1p24;
    const bool near = std::abs(object.x) <= max_distance && std::abs(object.y) <= max_distance;
    const bool small = std::abs(object.width) <= max_side && std::abs(object.height) <= max_side;
    if (!near || !small || !(std::abs(object.rotation) <= max_distance)) {
        throw Error(ErrorCode::limit_exceeded, "a tile object is past the limit of 2^40 for its position and rotation, "
                                               "or of 2^24 for its size");
    }
}

std::uint8_t traits_of(const Object& object, const TileCache& tiles) {
    if (!is_shown(object) || object.tile.empty()) {
        return 0;
    }
    return tiles.tile(object.tile).traits | (object.opacity < 1 ? trait::blended : 0);
}

} // namespace

Placement placement_of(const Object& object, const UsedTile& tile, const Lattice& lattice) {
    const Vec2 size{object.width != 0 ? object.width : tile.size.width,
                    object.height != 0 ? object.height : tile.size.height};
    const Vec2 point = alignment_point(tile.tileset->object_alignment, lattice.layout().orientation);
    return {.cell = object.tile,
            .tileset = tile.tileset,
            .hexagonal = lattice.hexagonal(),
            .corner = {-point.x * size.x, -point.y * size.y},
            .size = size,
            .about = lattice.object_to_pixel({object.x, object.y}),
            .angle = object.rotation};
}

void ObjectStore::enter(std::size_t index, const Object& object, MapState& map) {
    ObjectIndex::Entry entry{.object = {.index = index}};
    if (object.tile.empty()) {
        return index_.set(entry);
    }
    check_limits(object);
    const std::uint32_t slot = map.tiles.use(object.tile.tile());
    const UsedTile& tile = map.tiles.tile(object.tile);
    const Placement placement = placement_of(object, tile, map.lattice);
    const PlacedTile placed(placement, tile.size);
    const Box64 bounds = tile.uniform ? placed.bounds() : bounds_of(placement, tile);
    // Tiled's editor sorts an isometric map's objects as they are seen, and any other's by the y that they store.
    entry.object.depth = map.lattice.isometric() ? placement.about.y : object.y;
    if (is_shown(object)) {
        // A pixel to spare, for a layer's fractional offset.
        entry.bounds = bounds.grown(1);
    }
    const Point at = bounds.rect().position();
    if (tile.uniform && placed.keeps(tile.size) && object.opacity == 1 && at.x == bounds.left && at.y == bounds.top) {
        entry.object.plain = {at, slot, placed.flip()};
    }
    index_.set(entry);
    traits_.add(traits_of(object, map.tiles));
}

void ObjectStore::set(std::size_t index, Object object, MapState& map) {
    enter(index, object, map);
    (index < objects_.size() ? objects_[index] : objects_.emplace_back()) = std::move(object);
}

void ObjectStore::place(std::size_t index, Vec2 position, bool visible, MapState& map) {
    Object& object = objects_[index];
    const auto swap_place = [&] {
        std::swap(object.x, position.x);
        std::swap(object.y, position.y);
        std::swap(object.visible, visible);
    };
    swap_place();
    try {
        enter(index, object, map);
    } catch (...) {
        swap_place();
        throw;
    }
}

void ObjectStore::remove(std::size_t index) {
    index_.remove(index);
    objects_.erase(objects_.begin() + static_cast<std::ptrdiff_t>(index));
}

std::uint8_t ObjectStore::find_traits(std::uint8_t wanted, const TileCache& tiles) const {
    return traits_.find(wanted, [&] {
        std::uint8_t found = 0;
        for (const Object& object : objects_) {
            found |= traits_of(object, tiles);
        }
        return found;
    });
}

} // namespace blitloom::detail
