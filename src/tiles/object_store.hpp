#pragma once

#include "tiles/map_state.hpp"
#include "tiles/object_index.hpp"
#include "tiles/placed_tile.hpp"

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace blitloom::detail {

class TextPicture;

[[nodiscard]] inline bool is_shown(const Object& object) {
    return object.visible && object.opacity > 0;
}

/// For an object with a tile.
[[nodiscard]] Placement placement_of(const Object& object, const UsedTile& tile, const Lattice& lattice);

/// For a text object.
[[nodiscard]] Placement placement_of(const Object& object, const TextPicture& text, const Lattice& lattice);

/// An object layer's objects, with an index of those that are drawn. Copies of a map share it until one edits it.
class ObjectStore {
public:
    /// What draw_overlay() needs to find the objects in view.
    struct Marks {
        ObjectIndex index;
        /// In bytes.
        std::size_t longest_name = 0;
    };

    ObjectStore() = default;
    ObjectStore(const ObjectStore& other)
        : objects_(other.objects_), texts_(other.texts_), index_(other.index_), traits_(other.traits_) {}
    ObjectStore& operator=(const ObjectStore&) = delete;
    ~ObjectStore() = default;

    [[nodiscard]] std::span<const Object> objects() const { return objects_; }
    /// Null unless the object is a text.
    [[nodiscard]] const TextPicture* text(std::size_t index) const { return texts_[index].get(); }
    [[nodiscard]] const ObjectIndex& index() const { return index_; }
    [[nodiscard]] std::uint8_t find_traits(std::uint8_t wanted, const TileCache& tiles) const;

    /// Made on first use, and brought up to date after edits. Any thread may call this.
    [[nodiscard]] const Marks& marks(const MapState& map) const;
    /// The corners of an object's shape, or of the box around its picture.
    void trace(std::size_t index, const MapState& map, std::vector<Vec2>& points) const;

    void reserve(std::size_t count) { objects_.reserve(count); }
    /// These two throw for an object that cannot be drawn, and then change nothing. The first also appends.
    void set(std::size_t index, Object object, MapState& map);
    void place(std::size_t index, Vec2 position, bool visible, MapState& map);
    void remove(std::size_t index);

private:
    void enter(std::size_t index, const Object& object, const TextPicture* text, MapState& map);

    std::vector<Object> objects_;
    std::vector<std::shared_ptr<const TextPicture>> texts_;
    ObjectIndex index_;
    TraitFilter traits_;

    mutable std::mutex marks_mutex_;
    mutable std::unique_ptr<Marks> marks_;
    /// The objects that have changed since the marks were used.
    mutable std::vector<std::size_t> stale_marks_;
};

} // namespace blitloom::detail
