#pragma once

#include "target.hpp"

#include <map>

namespace blitloom::python {

/// A map, and a link for each of its layers that Python has seen. Removing a layer clears its link, so that whatever
/// still refers to it gets an error.
struct SharedMap {
    explicit SharedMap(Map owned) : map(std::move(owned)) {}

    Map map;
    std::map<const Layer*, std::shared_ptr<Layer*>> links;
};

/// What Python calls a Map.
struct MapHandle {
    explicit MapHandle(Map map) : shared(std::make_shared<SharedMap>(std::move(map))) {}
    [[nodiscard]] Map& get() const { return shared->map; }

    std::shared_ptr<SharedMap> shared;
};

/// What Python calls a Layer. It keeps its map alive.
class LayerHandle {
public:
    LayerHandle(std::shared_ptr<SharedMap> map, Layer& layer);

    /// These throw if it has been removed, or is of another kind.
    [[nodiscard]] Layer& get() const;
    template <class Kind>
    [[nodiscard]] Kind& as() const {
        auto* layer = get().as<Kind>();
        if (layer == nullptr) {
            throw nb::type_error("a layer of this kind does not have that");
        }
        return *layer;
    }

    [[nodiscard]] const std::shared_ptr<SharedMap>& map() const { return map_; }
    void remove() const;

    /// The same for all handles of one layer, even once it is removed.
    [[nodiscard]] std::uintptr_t identity() const { return reinterpret_cast<std::uintptr_t>(link_.get()); }
    [[nodiscard]] bool removed() const { return *link_ == nullptr; }

private:
    std::shared_ptr<SharedMap> map_;
    std::shared_ptr<Layer*> link_;
};

/// A Camera that owns its scan lines.
struct CameraHandle : Camera {
    [[nodiscard]] Camera get() const;

    std::vector<ScanLine> own_lines{};
};

/// From a Camera or a position.
[[nodiscard]] CameraHandle camera_of(nb::handle value);

/// A MapSprite that can outlive its layer.
struct Actor {
    Sprite sprite;
    Vec2 position;
    std::optional<LayerHandle> layer;
    std::optional<double> depth;
    OwnedOptions options;
};

void draw_map(TargetPainter& painter, const MapHandle& map, nb::handle camera, const std::vector<Actor>& actors);

/// As a mapping that cannot be changed, with values of Python's own types.
[[nodiscard]] nb::object to_mapping(const Properties& properties);
[[nodiscard]] Properties properties_of(nb::handle mapping);

} // namespace blitloom::python
