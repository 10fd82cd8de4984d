#include "tiles/flatten.hpp"

#include <algorithm>
#include <functional>

namespace blitloom::detail {
namespace {

constexpr std::int64_t farthest_origin = std::int64_t{1} << 62;

/// Where one map of a world lies.
struct MapFrame {
    Offset origin;
    Offset subpixel;
    /// The centre of the view, in the map's pixels. Nothing when parallax is off.
    std::optional<Vec2> centre;
    /// What its layers have in place of `normal`.
    Blend blend = Blend::normal;
};

class Flattener {
public:
    Flattener(bool projected, std::span<const MapSprite* const> sprites, std::vector<LayerDraw>& draws)
        : projected_(projected), sprites_(sprites), draws_(draws) {}

    /// Starts with the groups around the layer, since they count as they do when the whole map is drawn.
    [[nodiscard]] static std::optional<LayerDraw> groups_around(const Layer& layer) {
        const Layer* group = layer.parent();
        if (group == nullptr || group->kind() == LayerKind::map) {
            return LayerDraw{};
        }
        const std::optional<LayerDraw> outer = groups_around(*group);
        return outer && is_shown(*group) ? std::optional(enter(*group, *outer)) : std::nullopt;
    }

    void add(const Layer& layer, const LayerDraw& outer, const MapFrame& frame) {
        if (!is_shown(layer)) {
            return;
        }
        LayerDraw draw = enter(layer, outer);
        if (layer.kind() == LayerKind::group) {
            for (const std::unique_ptr<Layer>& child : LayerAccess::children(static_cast<const GroupLayer&>(layer))) {
                add(*child, draw, frame);
            }
        }
        const Vec2 shift = place(draw, frame);
        draw.blend = layer.blend != Blend::normal ? layer.blend : frame.blend;
        if (layer.kind() == LayerKind::map) {
            add_map(static_cast<const MapLayer&>(layer).map(), draw, frame, shift);
        }
        draw.sprites = sprites_in(layer);
        if (!draw.sprites.empty() || (layer.kind() != LayerKind::group && layer.kind() != LayerKind::map)) {
            draws_.push_back(draw);
        }
    }

private:
    [[nodiscard]] static LayerDraw enter(const Layer& layer, LayerDraw draw) {
        if (layer.fault) {
            throw Error(*layer.fault);
        }
        draw.layer = &layer;
        draw.offset = {draw.offset.x + layer.offset.x, draw.offset.y + layer.offset.y};
        draw.parallax = {draw.parallax.x * layer.parallax.x, draw.parallax.y * layer.parallax.y};
        draw.opacity *= layer.opacity;
        draw.tint = layer.tint == white ? draw.tint : product(draw.tint, layer.tint);
        draw.line_offsets = static_cast<std::uint16_t>(draw.line_offsets + (layer.line_offsets.empty() ? 0 : 1));
        return draw;
    }

    /// Sets the draw's origin, and returns how far the layer is moved within its map.
    Vec2 place(LayerDraw& draw, const MapFrame& frame) const {
        const Vec2 still = draw.map().parallax_origin;
        const Vec2 parallax = frame.centre ? Vec2{(1 - draw.parallax.x) * (frame.centre->x - still.x),
                                                  (1 - draw.parallax.y) * (frame.centre->y - still.y)}
                                           : Vec2{};
        // Zoomed in, parallax in whole map pixels would judder, so there it keeps its fraction.
        const auto along = [&](double offset, double moved, std::int64_t& origin, std::int64_t& subpixel) {
            const double exact =
                static_cast<double>(round_nearest(offset)) + moved + static_cast<double>(subpixel) / fixed_one;
            const std::int64_t whole = projected_ ? round_down(exact) : round_nearest(offset + moved);
            origin = std::clamp(origin + whole, -farthest_origin, farthest_origin);
            subpixel = projected_ ? round_down((exact - std::floor(exact)) * fixed_one) : 0;
            return static_cast<double>(whole);
        };
        draw.origin = frame.origin;
        draw.subpixel = frame.subpixel;
        return {along(draw.offset.x, parallax.x, draw.origin.x, draw.subpixel.x),
                along(draw.offset.y, parallax.y, draw.origin.y, draw.subpixel.y)};
    }

    void add_map(const Map& map, LayerDraw draw, const MapFrame& outer, Vec2 shift) {
        MapFrame frame{draw.origin, draw.subpixel, std::nullopt, draw.blend};
        if (outer.centre) {
            frame.centre = Vec2{outer.centre->x - shift.x, outer.centre->y - shift.y};
        }
        draw.offset = {};
        draw.parallax = {1, 1};
        add(map.root(), draw, frame);
    }

    [[nodiscard]] std::span<const MapSprite* const> sprites_in(const Layer& layer) const {
        const auto first = std::partition_point(sprites_.begin(), sprites_.end(),
                                                [&](const MapSprite* one) { return std::less()(one->layer, &layer); });
        return {first, std::partition_point(first, sprites_.end(),
                                            [&](const MapSprite* one) { return one->layer == &layer; })};
    }

    bool projected_;
    std::span<const MapSprite* const> sprites_;
    std::vector<LayerDraw>& draws_;
};

} // namespace

Offset origin_of(const Camera& camera) {
    return camera.transformed() ? Camera{camera.x, camera.y}.origin() : camera.origin();
}

void flatten(const Layer& top, const Camera& camera, Rect view, std::span<const MapSprite* const> sprites,
             std::vector<LayerDraw>& draws) {
    MapFrame frame{origin_of(camera), {}, std::nullopt};
    if (camera.parallax && camera.lines.empty()) {
        const Vec2 middle{view.width / 2.0, view.height / 2.0};
        const bool moved_only = !camera.transformed() && camera.anchor == Vec2{};
        const Vec2 centre = moved_only ? middle : view_to_plane(camera)(middle);
        frame.centre = Vec2{static_cast<double>(camera.x) + centre.x, static_cast<double>(camera.y) + centre.y};
    }
    draws.clear();
    if (const std::optional<LayerDraw> outer = is_shown(top) ? Flattener::groups_around(top) : std::nullopt) {
        Flattener(camera.transformed(), sprites, draws).add(top, *outer, frame);
    }
}

} // namespace blitloom::detail
