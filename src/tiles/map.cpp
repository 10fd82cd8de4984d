#include <blitloom/error.hpp>
#include <blitloom/map.hpp>

#include "tiles/pass.hpp"

#include <array>

namespace blitloom {
namespace {

void list_layers(GroupLayer& group, std::vector<Layer*>& layers) {
    for (std::size_t index = 0; index < group.size(); ++index) {
        Layer& layer = *layers.emplace_back(&group[index]);
        if (auto* inner = layer.as<GroupLayer>()) {
            list_layers(*inner, layers);
        } else if (auto* placed = layer.as<MapLayer>()) {
            list_layers(placed->map().root(), layers);
        }
    }
}

} // namespace

const char* name(Orientation orientation) {
    static constexpr std::array names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return names.at(static_cast<std::size_t>(orientation));
}

Map::Map(const MapLayout& layout)
    : state_(std::make_unique<detail::MapState>(layout)), root_(std::make_unique<GroupLayer>(*state_)) {}

Map::Map(Map&& other) noexcept = default;

Map& Map::operator=(Map&& other) noexcept {
    Map taken(std::move(other));
    std::swap(type, taken.type);
    std::swap(background, taken.background);
    std::swap(properties, taken.properties);
    std::swap(sources, taken.sources);
    std::swap(state_, taken.state_);
    std::swap(root_, taken.root_);
    if (root_) {
        // A map in a world that is assigned to stays in that world.
        root_->parent_ = taken.root_ ? taken.root_->parent_ : nullptr;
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
    state_->art.add_tileset(std::move(numbered));
}

std::span<const MapTileset> Map::tilesets() const {
    return state_->art.tilesets();
}

const MapTileset* Map::tileset_of(Cell cell) const {
    return state_->art.owner(cell.tile());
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
    std::vector<Layer*> all;
    list_layers(*root_, all);
    return all;
}

std::vector<const Layer*> Map::layers() const {
    std::vector<Layer*> all;
    list_layers(*root_, all);
    return {all.begin(), all.end()};
}

void Map::throw_no_layer(std::string_view name) {
    throw Error(ErrorCode::invalid_argument, "the map has no layer of that kind named \"" + std::string(name) + "\"");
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
    state_->art.set_time(milliseconds);
    for (Map* inner : state_->inner) {
        inner->set_time(milliseconds);
    }
}

std::int64_t Map::time() const {
    return state_->art.time();
}

std::vector<std::span<const AnimationFrame>> Map::animations() const {
    std::vector<std::span<const AnimationFrame>> all;
    for (const detail::MapState* state : states()) {
        for (const detail::Slot& slot : state->art.slots()) {
            if (!slot.animation.empty()) {
                all.push_back(slot.animation);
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
