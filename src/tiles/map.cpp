#include <blitloom/error.hpp>
#include <blitloom/map.hpp>

#include "tiles/map_state.hpp"

#include <array>

namespace blitloom {
namespace {

/// Goes through all that a group holds, and returns the first layer for which `stops` is true.
template <class Stops>
Layer* search(GroupLayer& group, const Stops& stops) {
    Layer* found = nullptr;
    for (std::size_t index = 0; index < group.size() && found == nullptr; ++index) {
        Layer& layer = group[index];
        if (stops(layer)) {
            found = &layer;
        } else if (layer.kind() == LayerKind::group) {
            found = search(static_cast<GroupLayer&>(layer), stops);
        } else if (layer.kind() == LayerKind::map) {
            found = search(static_cast<MapLayer&>(layer).map().root(), stops);
        }
    }
    return found;
}

template <class Pointer>
std::vector<Pointer> list_layers(GroupLayer& root) {
    std::vector<Pointer> all;
    search(root, [&](Layer& layer) {
        all.push_back(&layer);
        return false;
    });
    return all;
}

} // namespace

const char* name(Orientation orientation) {
    static constexpr std::array names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return names.at(static_cast<std::size_t>(orientation));
}

Map::Map(const MapLayout& layout) : Map(std::make_unique<detail::MapState>(layout)) {
    root_ = std::make_unique<GroupLayer>(*state_);
}

Map::Map(std::unique_ptr<detail::MapState> state) : state_(std::move(state)) {}

Map Map::copy() const {
    Map made(std::make_unique<detail::MapState>(*state_));
    made.root_.reset(static_cast<GroupLayer*>(detail::LayerAccess::copy(*root_, *made.state_).release()));
    made.type = type;
    made.background = background;
    made.properties = properties;
    made.sources = sources;
    made.warnings = warnings;
    return made;
}

Map::Map(Map&& other) noexcept = default;

Map& Map::operator=(Map&& other) noexcept {
    Map taken(std::move(other));
    std::swap(type, taken.type);
    std::swap(background, taken.background);
    std::swap(properties, taken.properties);
    std::swap(sources, taken.sources);
    std::swap(warnings, taken.warnings);
    std::swap(state_, taken.state_);
    std::swap(root_, taken.root_);
    if (root_) {
        // A map in a world that is assigned to stays in that world.
        root_->parent_ = taken.root_ ? taken.root_->parent_ : nullptr;
        if (root_->parent_ != nullptr) {
            set_time(root_->parent_->map_.tiles.time());
        }
    }
    return *this;
}

Map::~Map() {
    if (state_) {
        // So that each MapLayer need not search the list as it goes.
        state_->inner.clear();
    }
}

const MapLayout& Map::layout() const {
    return state_->lattice.layout();
}

std::uint32_t Map::add_tileset(Tileset tileset) {
    const std::span<const MapTileset> earlier = tilesets();
    const std::uint32_t first =
        earlier.empty() ? 1 : earlier.back().first + std::max(earlier.back().tileset->id_count(), 1U);
    add_tileset(MapTileset{first, std::make_shared<const Tileset>(std::move(tileset))});
    return first;
}

void Map::add_tileset(MapTileset numbered) {
    state_->tiles.add_tileset(std::move(numbered));
}

std::span<const MapTileset> Map::tilesets() const {
    return state_->tiles.tilesets();
}

const MapTileset* Map::tileset_of(Cell cell) const {
    return state_->tiles.owner(cell.tile());
}

const Tile& Map::tile(Cell cell) const {
    static const Tile plain;
    const MapTileset* owner = tileset_of(cell);
    if (owner == nullptr) {
        return plain;
    }
    const auto found = owner->tileset->tiles.find(cell.tile() - owner->first);
    return found != owner->tileset->tiles.end() ? found->second : plain;
}

std::vector<Layer*> Map::layers() {
    return list_layers<Layer*>(*root_);
}

std::vector<const Layer*> Map::layers() const {
    return list_layers<const Layer*>(*root_);
}

const Layer& Map::find_layer(std::string_view name, bool (*is_of_kind)(const Layer&)) const {
    const Layer* found = search(*root_, [&](const Layer& layer) { return layer.name == name && is_of_kind(layer); });
    if (found == nullptr) {
        throw Error(ErrorCode::invalid_argument,
                    "the map has no layer of that kind named \"" + std::string(name) + "\"");
    }
    return *found;
}

std::vector<detail::MapState*> Map::states() const {
    std::vector<detail::MapState*> all{state_.get()};
    for (std::size_t index = 0; index < all.size(); ++index) {
        for (const Map* inner : all[index]->inner) {
            all.push_back(inner->state_.get());
        }
    }
    return all;
}

void Map::set_time(std::int64_t milliseconds) {
    state_->tiles.set_time(milliseconds);
    for (Map* inner : state_->inner) {
        inner->set_time(milliseconds);
    }
}

std::int64_t Map::time() const {
    return state_->tiles.time();
}

std::vector<std::span<const AnimationFrame>> Map::animations() const {
    std::vector<std::span<const AnimationFrame>> all;
    for (const detail::MapState* state : states()) {
        for (const detail::TileCache::Slot& slot : state->tiles.slots()) {
            if (!slot.tile->animation.empty()) {
                all.push_back(slot.tile->animation);
            }
        }
    }
    return all;
}

Offset Map::cell_to_pixel(Point place) const {
    return state_->lattice.corner({place.x, place.y});
}

Point Map::pixel_to_cell(Offset pixel) const {
    const Offset cell = state_->lattice.cell_at(pixel);
    return {saturate(cell.x), saturate(cell.y)};
}

Rect Map::cells_under(Rect pixels) const {
    return pixels.empty() ? Rect{} : state_->lattice.cells_under(detail::Box64::of(pixels)).rect();
}

Vec2 Map::object_to_pixel(Vec2 position) const {
    return state_->lattice.object_to_pixel(position);
}

Vec2 Map::parallax_origin() const {
    return state_->parallax_origin;
}

void Map::set_parallax_origin(Vec2 origin) {
    state_->parallax_origin = origin;
}

void Map::use_tiled_tint(bool on) {
    state_->tiled_tint = on;
}

} // namespace blitloom
