#pragma once

#include "tiles/map_state.hpp"
#include "tiles/object_index.hpp"
#include "tiles/placed_tile.hpp"

#include <array>
#include <memory>
#include <span>
#include <vector>

namespace blitloom::detail {

class TextPicture;

[[nodiscard]] inline bool is_shown(const Object& object) {
    return object.visible && object.opacity > 0;
}

/// For an object with a tile.
[[nodiscard]] Placement placement_of(const Object& object, const UsedTile& tile, const Lattice& lattice);

/// An object layer's objects, with an index of those that are drawn. Copies of a map share it until one edits it.
class ObjectStore {
public:
    [[nodiscard]] std::span<const Object> objects() const { return objects_; }
    [[nodiscard]] const ObjectIndex& index() const { return index_; }
    [[nodiscard]] std::uint8_t find_traits(std::uint8_t wanted, const TileCache& tiles) const;

    void reserve(std::size_t count) { objects_.reserve(count); }
    /// These two throw for an object that cannot be drawn, and then change nothing. The first also appends.
    void set(std::size_t index, Object object, MapState& map);
    void place(std::size_t index, Vec2 position, bool visible, MapState& map);
    void remove(std::size_t index);

private:
    void enter(std::size_t index, const Object& object, MapState& map);

    std::vector<Object> objects_;
    ObjectIndex index_;
    TraitFilter traits_;
};

} // namespace blitloom::detail
