#include "tiles/object_store.hpp"

#include <blitloom/error.hpp>

#include "tiles/outline.hpp"
#include "tiles/text_picture.hpp"

#include <cmath>
#include <numeric>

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
        throw Error(ErrorCode::limit_exceeded,
                    "a tile or text object is past the limit of 2^40 for its position and rotation, "
                    "or of 2^24 for its size");
    }
}

std::uint8_t traits_of(const Object& object, const TextPicture* text, const TileCache& tiles) {
    if (!is_shown(object)) {
        return 0;
    }
    const std::uint8_t blended = object.opacity < 1 ? trait::blended : 0;
    if (text != nullptr) {
        return text->area().empty() ? 0 : trait::drawn | trait::text | blended;
    }
    return object.tile.empty() ? 0 : tiles.tile(object.tile).traits | blended;
}

void enter_tile(ObjectIndex::Entry& entry, const Object& object, MapState& map) {
    const std::uint32_t slot = map.tiles.use(object.tile.tile());
    const UsedTile& tile = map.tiles.tile(object.tile);
    const Placement placement = placement_of(object, tile, map.lattice);
    const PlacedTile placed(placement, tile.size);
    entry.bounds = tile.uniform ? placed.bounds() : bounds_of(placement, tile);
    const Point at = entry.bounds.rect().position();
    if (tile.uniform && placed.keeps(tile.size) && object.opacity == 1 && at.x == entry.bounds.left &&
        at.y == entry.bounds.top) {
        entry.object.plain = {at, slot, placed.flip()};
    }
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

Placement placement_of(const Object& object, const TextPicture& text, const Lattice& lattice) {
    const Rect area = text.area();
    return {.corner = to_vec2({area.x, area.y}),
            .size = to_vec2({area.width, area.height}),
            .about = lattice.object_to_pixel({object.x, object.y}),
            .angle = object.rotation};
}

void ObjectStore::enter(std::size_t index, const Object& object, const TextPicture* text, MapState& map) {
    ObjectIndex::Entry entry{.object = {.index = index}};
    if (text != nullptr) {
        check_limits(object);
        entry.bounds = PlacedTile(placement_of(object, *text, map.lattice), text->area().size()).bounds();
    } else if (!object.tile.empty()) {
        check_limits(object);
        enter_tile(entry, object, map);
    }
    // Tiled's editor sorts an isometric map's objects as they are seen, and any other's by the y that they store.
    entry.object.depth = map.lattice.isometric() ? map.lattice.object_to_pixel({object.x, object.y}).y : object.y;
    // A pixel to spare, for a layer's fractional offset.
    entry.bounds = is_shown(object) && !entry.bounds.empty() ? entry.bounds.grown(1) : Box64{};
    index_.set(entry);
    traits_.add(traits_of(object, text, map.tiles));
    if (marks_ && stale_marks_.size() < objects_.size()) {
        stale_marks_.push_back(index);
    } else {
        marks_.reset();
    }
}

void ObjectStore::set(std::size_t index, Object object, MapState& map) {
    std::shared_ptr<const TextPicture> text;
    if (object.shape == Shape::text && object.tile.empty()) {
        text = std::make_shared<const TextPicture>(object);
    }
    enter(index, object, text.get(), map);
    (index < texts_.size() ? texts_[index] : texts_.emplace_back()) = std::move(text);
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
        enter(index, object, text(index), map);
    } catch (...) {
        swap_place();
        throw;
    }
}

void ObjectStore::remove(std::size_t index) {
    index_.remove(index);
    marks_.reset();
    texts_.erase(texts_.begin() + static_cast<std::ptrdiff_t>(index));
    objects_.erase(objects_.begin() + static_cast<std::ptrdiff_t>(index));
}

std::uint8_t ObjectStore::find_traits(std::uint8_t wanted, const TileCache& tiles) const {
    return traits_.find(wanted, [&] {
        std::uint8_t found = 0;
        for (std::size_t index = 0; index < objects_.size(); ++index) {
            found |= traits_of(objects_[index], text(index), tiles);
        }
        return found;
    });
}

void ObjectStore::trace(std::size_t index, const MapState& map, std::vector<Vec2>& points) const {
    const Object& object = objects_[index];
    if (object.tile.empty() && text(index) == nullptr) {
        return trace_outline(object, &map.lattice, 1, points);
    }
    const Box64 box =
        text(index) != nullptr
            ? PlacedTile(placement_of(object, *text(index), map.lattice), text(index)->area().size()).bounds()
            : PlacedTile(placement_of(object, map.tiles.tile(object.tile), map.lattice),
                         map.tiles.tile(object.tile).size)
                  .bounds();
    points = {to_vec2({box.left, box.top}), to_vec2({box.right, box.top}), to_vec2({box.right, box.bottom}),
              to_vec2({box.left, box.bottom})};
    if (box.empty()) {
        points = {map.lattice.object_to_pixel({object.x, object.y})};
    }
}

const ObjectStore::Marks& ObjectStore::marks(const MapState& map) const {
    const std::scoped_lock lock(marks_mutex_);
    if (!marks_) {
        marks_ = std::make_unique<Marks>();
        stale_marks_.resize(objects_.size());
        std::iota(stale_marks_.begin(), stale_marks_.end(), 0);
    }
    thread_local std::vector<Vec2> points;
    for (const std::size_t index : stale_marks_) {
        const Object& object = objects_[index];
        trace(index, map, points);
        Box64 bounds = is_shown(object) ? box_around(points) : Box64{};
        if (!bounds.empty() && !object.tile.empty()) {
            const UsedTile& tile = map.tiles.tile(object.tile);
            bounds = bounds.grown(shape_overhang(tile, placement_of(object, tile, map.lattice).size));
        }
        marks_->index.set({bounds, {.index = index}});
        marks_->longest_name = std::max(marks_->longest_name, object.name.size());
    }
    stale_marks_.clear();
    return *marks_;
}

} // namespace blitloom::detail
