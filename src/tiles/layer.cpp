#include <blitloom/error.hpp>
#include <blitloom/map.hpp>

#include "tiles/pass.hpp"

#include <algorithm>

namespace blitloom {
namespace {

Color product(Color a, Color b) {
    return {multiply(a.r, b.r), multiply(a.g, b.g), multiply(a.b, b.b), multiply(a.a, b.a)};
}

} // namespace

Layer::~Layer() = default;

void Layer::draw_on(Painter& painter, const Camera& camera) const {
    const Layer* root = this;
    while (root->parent_ != nullptr && root->parent_->kind_ != LayerKind::map) {
        root = root->parent_;
    }
    const Rect view = camera.view.value_or(painter.target().rect());
    detail::Pass pass{.painter = painter, .only = this, .top = view.y, .map_origin = camera.origin()};
    if (camera.parallax) {
        pass.centre =
            Vec2{static_cast<double>(camera.x) + view.width / 2.0, static_cast<double>(camera.y) + view.height / 2.0};
    }
    std::optional<ClipScope> scope;
    if (camera.view) {
        scope.emplace(painter, view);
    }
    root->draw_within(pass);
}

void Layer::draw_within(const detail::Pass& outer) const {
    const Rect clip = outer.painter.clip_bounds();
    if (!visible || !(opacity > 0) || clip.empty()) {
        return;
    }
    detail::Pass pass = outer;
    pass.only = outer.only == this ? nullptr : outer.only;
    pass.offset = {outer.offset.x + offset.x, outer.offset.y + offset.y};
    pass.parallax = {outer.parallax.x * parallax.x, outer.parallax.y * parallax.y};
    pass.opacity *= opacity;
    pass.tint = tint == white ? outer.tint : product(outer.tint, tint);
    pass.blend = blend;
    if (line_offsets.empty()) {
        draw_content(pass);
        return;
    }

    const auto shift_of = [&](std::int32_t y) {
        const auto line = static_cast<std::size_t>(std::int64_t{y} - pass.top);
        return line < line_offsets.size() ? line_offsets[line] : Point{};
    };
    for (std::int32_t top = clip.y, bottom = top; top < clip.bottom(); top = bottom) {
        const Point shift = shift_of(top);
        while (bottom < clip.bottom() && shift_of(bottom) == shift) {
            ++bottom;
        }
        const ClipScope lines(pass.painter, Rect{clip.x, top, clip.width, bottom - top});
        if (!pass.painter.clip_bounds().empty()) {
            pass.map_origin = {outer.map_origin.x + shift.x, outer.map_origin.y + shift.y};
            draw_content(pass);
        }
    }
}

MapLayer::MapLayer(detail::MapState& outer, Map inner)
    : Layer(LayerKind::map, outer), inner_(std::make_unique<Map>(std::move(inner))) {
    inner_->root_->parent_ = this;
    outer.inner.push_back(inner_.get());
}

MapLayer::~MapLayer() {
    std::erase(map_.inner, inner_.get());
}

void MapLayer::draw_content(const detail::Pass& pass) const {
    detail::Pass inside = pass;
    inside.map_origin = pass.origin(map_);
    inside.offset = {};
    inside.parallax = {1, 1};
    if (pass.centre) {
        const Offset shift = pass.shift(map_);
        inside.centre =
            Vec2{pass.centre->x - static_cast<double>(shift.x), pass.centre->y - static_cast<double>(shift.y)};
    }
    inner_->root_->draw_within(inside);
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

void GroupLayer::draw_content(const detail::Pass& pass) const {
    if (pass.only != nullptr) {
        const Layer* child = pass.only;
        while (child->parent_ != this) {
            child = child->parent_;
        }
        child->draw_within(pass);
        return;
    }
    for (const std::unique_ptr<Layer>& child : children_) {
        child->draw_within(pass);
    }
}

} // namespace blitloom
