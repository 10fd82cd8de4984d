#include <blitloom/error.hpp>
#include <blitloom/layer.hpp>

#include "tiles/object_store.hpp"

#include <algorithm>

namespace blitloom {
namespace {

void check_index(std::size_t index, std::size_t count) {
    if (index >= count) {
        throw Error(ErrorCode::invalid_argument,
                    "there is no object " + std::to_string(index) + " in a layer of " + std::to_string(count));
    }
}

} // namespace

ObjectLayer::ObjectLayer(detail::MapState& map)
    : Layer(LayerKind::objects, map), store_(std::make_shared<detail::ObjectStore>()) {}

ObjectLayer::ObjectLayer(const ObjectLayer& other, detail::MapState& map)
    : Layer(other, map), top_down(other.top_down), color(other.color), store_(other.store_) {}

ObjectLayer::~ObjectLayer() = default;

std::span<const Object> ObjectLayer::objects() const {
    return store_->objects();
}

const Object* ObjectLayer::find(std::string_view object_name) const {
    const std::span<const Object> all = objects();
    const auto found = std::find_if(all.begin(), all.end(), [&](const Object& one) { return one.name == object_name; });
    return found != all.end() ? &*found : nullptr;
}

void ObjectLayer::reserve(std::size_t count) {
    detail::unshared(store_).reserve(count);
}

std::size_t ObjectLayer::add(Object object) {
    const std::size_t index = objects().size();
    detail::unshared(store_).set(index, std::move(object), map_);
    return index;
}

void ObjectLayer::set(std::size_t index, Object object) {
    check_index(index, objects().size());
    detail::unshared(store_).set(index, std::move(object), map_);
}

void ObjectLayer::move(std::size_t index, Vec2 position) {
    check_index(index, objects().size());
    detail::unshared(store_).place(index, position, objects()[index].visible, map_);
}

void ObjectLayer::show(std::size_t index, bool shown) {
    check_index(index, objects().size());
    const Vec2 position{objects()[index].x, objects()[index].y};
    detail::unshared(store_).place(index, position, shown, map_);
}

void ObjectLayer::remove(std::size_t index) {
    check_index(index, objects().size());
    detail::unshared(store_).remove(index);
}

} // namespace blitloom
