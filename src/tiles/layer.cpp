#include <blitloom/error.hpp>
#include <blitloom/map.hpp>

#include "tiles/map_state.hpp"

#include <algorithm>

namespace blitloom {

Layer::Layer(const Layer& other, detail::MapState& map)
    : name(other.name), type(other.type), id(other.id), visible(other.visible), offset(other.offset),
      parallax(other.parallax), opacity(other.opacity), tint(other.tint), blend(other.blend),
      line_offsets(other.line_offsets), properties(other.properties), fault(other.fault), map_(map),
      kind_(other.kind_) {}

Layer::~Layer() = default;

std::unique_ptr<Layer> detail::LayerAccess::copy(const Layer& layer, MapState& map) {
    return visit(layer,
                 [&]<class Kind>(const Kind& original) { return std::unique_ptr<Layer>(new Kind(original, map)); });
}

MapLayer::MapLayer(detail::MapState& outer, Map inner)
    : Layer(LayerKind::map, outer), inner_(std::make_unique<Map>(std::move(inner))) {
    inner_->set_time(outer.tiles.time());
    link();
}

MapLayer::MapLayer(const MapLayer& other, detail::MapState& outer)
    : Layer(other, outer), inner_(std::make_unique<Map>(other.inner_->copy())) {
    link();
}

void MapLayer::link() {
    inner_->root_->parent_ = this;
    map_.inner.push_back(inner_.get());
}

MapLayer::~MapLayer() {
    std::erase(map_.inner, inner_.get());
}

GroupLayer::GroupLayer(const GroupLayer& other, detail::MapState& map) : Layer(other, map) {
    children_.reserve(other.size());
    for (const std::unique_ptr<Layer>& child : other.children_) {
        children_.emplace_back(detail::LayerAccess::copy(*child, map))->parent_ = this;
    }
}

template <class Kind>
Kind& GroupLayer::adopt(std::string layer_name, std::unique_ptr<Kind> layer) {
    Kind& adopted = *layer;
    Layer& base = adopted;
    base.name = std::move(layer_name);
    base.parent_ = this;
    children_.push_back(std::move(layer));
    return adopted;
}

TileLayer& GroupLayer::add_tile_layer(std::string layer_name, std::optional<Size> size) {
    if (const MapLayout& layout = map_.lattice.layout(); !size && !layout.infinite) {
        size = layout.size;
    }
    return adopt(std::move(layer_name), std::make_unique<TileLayer>(map_, size));
}

ObjectLayer& GroupLayer::add_object_layer(std::string layer_name) {
    return adopt(std::move(layer_name), std::make_unique<ObjectLayer>(map_));
}

ImageLayer& GroupLayer::add_image_layer(std::string layer_name, Sprite image) {
    return adopt(std::move(layer_name), std::make_unique<ImageLayer>(map_, std::move(image)));
}

GroupLayer& GroupLayer::add_group(std::string layer_name) {
    return adopt(std::move(layer_name), std::make_unique<GroupLayer>(map_));
}

MapLayer& GroupLayer::add_map(std::string layer_name, Map map, Point at) {
    MapLayer& layer = adopt(std::move(layer_name), std::make_unique<MapLayer>(map_, std::move(map)));
    layer.offset = {static_cast<double>(at.x), static_cast<double>(at.y)};
    return layer;
}

const Layer& GroupLayer::operator[](std::size_t index) const {
    if (index >= children_.size()) {
        throw Error(ErrorCode::invalid_argument, "there is no layer " + std::to_string(index) + " in a group of " +
                                                     std::to_string(children_.size()));
    }
    return *children_[index];
}

void GroupLayer::remove(std::size_t index) {
    const Layer* removed = &(*this)[index];
    std::erase_if(children_, [&](const std::unique_ptr<Layer>& child) { return child.get() == removed; });
}

} // namespace blitloom
