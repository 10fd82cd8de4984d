#include <blitloom/error.hpp>
#include <blitloom/layer.hpp>

#include "tiles/object_index.hpp"
#include "tiles/pass.hpp"
#include "tiles/stamp.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace blitloom {
namespace {

constexpr double max_object_distance = 0x1p40;
constexpr double max_object_side = 0x1p24;

/// The point of the box that lies on the object's position, as shares of its sides.
Vec2 grip(Alignment alignment, Orientation orientation) {
    if (alignment == Alignment::automatic) {
        alignment = orientation == Orientation::isometric ? Alignment::bottom : Alignment::bottom_left;
    }
    const int column = (static_cast<int>(alignment) - 1) % 3;
    const int row = (static_cast<int>(alignment) - 1) / 3;
    return {column / 2.0, row / 2.0};
}

detail::Placement placement_of(const Object& object, const detail::Slot& slot, const detail::Lattice& lattice) {
    const Vec2 size{object.width != 0 ? object.width : slot.size.width,
                    object.height != 0 ? object.height : slot.size.height};
    const Vec2 share = grip(slot.tileset->object_alignment, lattice.layout().orientation);
    return {.cell = object.tile,
            .hexagonal = lattice.hexagonal(),
            .corner = {-share.x * size.x, -share.y * size.y},
            .size = size,
            .about = lattice.object_to_pixel({object.x, object.y}),
            .angle = object.rotation};
}

/// Throws for an object that cannot be drawn.
detail::ObjectIndex::Entry entry_of(const Object& object, std::size_t index, detail::MapState& map) {
    detail::ObjectIndex::Entry entry{.object = {.depth = object.y, .index = index}};
    if (object.tile.empty()) {
        return entry;
    }
    const bool near = std::abs(object.x) <= max_object_distance && std::abs(object.y) <= max_object_distance;
    const bool small = std::abs(object.width) <= max_object_side && std::abs(object.height) <= max_object_side;
    if (!near || !small || !(std::abs(object.rotation) <= max_object_distance)) {
        throw Error(ErrorCode::limit_exceeded, "a tile object is past the limit of 2^40 for its position and rotation, "
                                               "or of 2^24 for its size");
    }
    const std::uint32_t used = map.art.use(object.tile.tile());
    if (!object.visible) {
        return entry;
    }
    const detail::Slot& slot = map.art.slots()[used];
    const detail::Placement placement = placement_of(object, slot, map.lattice);
    const detail::Stamp stamp(placement, *slot.tileset, slot.size);
    const detail::Zone reach = slot.uniform ? stamp.bounds() : detail::reach_of(placement, slot);
    // A pixel to spare, for a layer's fractional offset.
    entry.bounds = {reach.left - 1, reach.top - 1, reach.right + 1, reach.bottom + 1};
    const Point at = reach.rect().position();
    if (slot.uniform && stamp.keeps(slot.size) && object.opacity == 1 && at.x == reach.left && at.y == reach.top) {
        entry.object.shortcut = {at, used, stamp.flip()};
    }
    return entry;
}

void check_index(std::size_t index, std::size_t count) {
    if (index >= count) {
        throw Error(ErrorCode::invalid_argument,
                    "there is no object " + std::to_string(index) + " in a layer of " + std::to_string(count));
    }
}

} // namespace

ObjectLayer::ObjectLayer(detail::MapState& map)
    : Layer(LayerKind::objects, map), index_(std::make_unique<detail::ObjectIndex>()) {}

ObjectLayer::~ObjectLayer() = default;

const Object* ObjectLayer::find(std::string_view object_name) const {
    const auto found = std::ranges::find(objects_, object_name, &Object::name);
    return found != objects_.end() ? &*found : nullptr;
}

std::size_t ObjectLayer::add(Object object) {
    const detail::ObjectIndex::Entry entry = entry_of(object, objects_.size(), map_);
    objects_.push_back(std::move(object));
    index_->set(entry);
    return objects_.size() - 1;
}

void ObjectLayer::set(std::size_t index, Object object) {
    check_index(index, objects_.size());
    index_->set(entry_of(object, index, map_));
    objects_[index] = std::move(object);
}

void ObjectLayer::move(std::size_t index, Vec2 position) {
    check_index(index, objects_.size());
    Object& object = objects_[index];
    const Object moved{.tile = object.tile,
                       .x = position.x,
                       .y = position.y,
                       .width = object.width,
                       .height = object.height,
                       .rotation = object.rotation,
                       .opacity = object.opacity,
                       .visible = object.visible};
    index_->set(entry_of(moved, index, map_));
    object.x = position.x;
    object.y = position.y;
}

void ObjectLayer::show(std::size_t index, bool shown) {
    check_index(index, objects_.size());
    objects_[index].visible = shown;
    index_->set(entry_of(objects_[index], index, map_));
}

void ObjectLayer::remove(std::size_t index) {
    check_index(index, objects_.size());
    index_->remove(index);
    objects_.erase(objects_.begin() + static_cast<std::ptrdiff_t>(index));
}

void ObjectLayer::draw_content(const detail::Pass& pass) const {
    if (index_->empty()) {
        return;
    }
    using Found = detail::ObjectIndex::Found;
    thread_local std::vector<Found> found;
    found.clear();
    const Offset origin = pass.origin(map_);
    index_->find(pass.visible(origin), found);
    if (top_down) {
        std::ranges::sort(found, {}, [](const Found& entry) { return std::pair(entry.depth, entry.index); });
    } else {
        std::ranges::sort(found, {}, &Found::index);
    }

    const detail::Look& look = pass.look(map_);
    const Vec2 fraction{pass.offset.x - std::floor(pass.offset.x + 0.5),
                        pass.offset.y - std::floor(pass.offset.y + 0.5)};
    DrawOptions options = pass.options();
    DrawOptions plain = options;
    for (const Found& entry : found) {
        if (entry.shortcut && fraction == Vec2{}) {
            const auto& [at, slot, flip] = *entry.shortcut;
            plain.flip = flip;
            pass.painter.draw(look.by_slot[slot], {saturate(origin.x + at.x), saturate(origin.y + at.y)}, plain);
            continue;
        }
        const Object& object = objects_[entry.index];
        const std::uint32_t index = map_.art.slot_of(object.tile.tile());
        const detail::Slot& slot = map_.art.slots()[index];
        const Sprite& frame = look.by_slot[index];
        detail::Placement placement = placement_of(object, slot, map_.lattice);
        placement.about = {placement.about.x + fraction.x, placement.about.y + fraction.y};
        options.opacity = detail::Pass::level(pass.opacity * object.opacity);
        if (options.opacity != 0) {
            detail::Stamp(placement, *slot.tileset, frame.size()).draw(pass.painter, frame, origin, options);
        }
    }
}

} // namespace blitloom
