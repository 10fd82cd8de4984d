// Shapes are traced in the pixels of their layer, taken to the target point by point, and drawn there. That is why
// lines, marks and labels keep their size under any zoom.

#include <blitloom/map_overlay.hpp>

#include "draw/misuse.hpp"
#include "tiles/cell_layer.hpp"
#include "tiles/cell_walk.hpp"
#include "tiles/flatten.hpp"
#include "tiles/object_store.hpp"
#include "tiles/outline.hpp"

#include <algorithm>

namespace blitloom {
namespace detail {
namespace {

/// Tiled's.
constexpr Color default_color = Color::rgb(0xa0a0a4);
constexpr std::uint8_t fill_alpha = 50;

/// The mark of a point is a pin, whose round head is this far above it.
constexpr std::int32_t pin_height = 11;
constexpr std::int32_t pin_radius = 5;
/// Farther than a pin or a shadow reaches from its shape.
constexpr std::int32_t mark_reach = pin_height + pin_radius + 4;
/// Smaller cells are a blur, and there are too many of them.
constexpr double least_cell_pixels = 4;

/// Memory that a thread keeps from frame to frame.
template <class T>
std::vector<T>& scratch() {
    thread_local std::vector<T> values;
    return values;
}

class OverlayPainter {
public:
    OverlayPainter(Painter& painter, const Camera& camera, Rect view, const OverlayOptions& options)
        : painter_(painter), camera_(camera), view_(view), options_(options), to_view_(plane_to_view(camera)) {}

    void draw_shapes(const LayerDraw& draw) {
        draw_ = &draw;
        if (const auto* tiles = draw.layer->as<TileLayer>(); tiles != nullptr && options_.collisions) {
            draw_cells(*tiles);
        } else if (const auto* objects = draw.layer->as<ObjectLayer>()) {
            for (const ObjectIndex::Found& found : objects_near_view(*objects)) {
                draw_object(objects->objects()[found.index], objects->color.value_or(default_color));
            }
        }
    }

    void draw_labels(const LayerDraw& draw) {
        draw_ = &draw;
        if (const auto* objects = draw.layer->as<ObjectLayer>()) {
            for (const ObjectIndex::Found& found : objects_near_view(*objects)) {
                draw_label(*objects, found.index);
            }
        }
    }

private:
    /// The layer's pixels within some pixels of the clip.
    [[nodiscard]] Box64 near_clip(std::int64_t margin) const {
        Box64 box = Box64::of(painter_.clip_bounds()).grown(margin);
        if (camera_.transformed()) {
            box = box.moved({-std::int64_t{view_.x}, -std::int64_t{view_.y}});
            const Transform back = view_to_plane(camera_);
            box = box_around(std::array{back(to_vec2({box.left, box.top})), back(to_vec2({box.right, box.top})),
                                        back(to_vec2({box.left, box.bottom})), back(to_vec2({box.right, box.bottom}))});
        }
        return box.moved({-draw_->origin.x, -draw_->origin.y});
    }

    [[nodiscard]] Point to_target(Vec2 point) const {
        if (!camera_.transformed()) {
            return {saturate(draw_->origin.x + round_nearest(point.x)),
                    saturate(draw_->origin.y + round_nearest(point.y))};
        }
        const Vec2 origin = to_vec2(draw_->origin);
        const Vec2 subpixel = to_vec2(draw_->subpixel);
        const Vec2 seen =
            to_view_({origin.x + point.x + subpixel.x / fixed_one, origin.y + point.y + subpixel.y / fixed_one});
        return {saturate(view_.x + round_nearest(seen.x)), saturate(view_.y + round_nearest(seen.y))};
    }

    [[nodiscard]] Color faded(Color color, std::uint8_t alpha = 255) const {
        color.a = multiply(multiply(color.a, alpha), draw_->options().opacity);
        return color;
    }

    std::span<const ObjectIndex::Found> objects_near_view(const ObjectLayer& layer) {
        const ObjectStore::Marks& marks = LayerAccess::store(layer).marks(draw_->map());
        // No byte of a name takes more room than a cell of the font.
        const std::int64_t label_reach = options_.labels ? 8 * static_cast<std::int64_t>(marks.longest_name) : 0;
        found_.clear();
        marks.index.find(near_clip(mark_reach + label_reach), found_);
        std::ranges::sort(found_, {}, &ObjectIndex::Found::index);
        return found_;
    }

    void draw_object(const Object& object, Color color) {
        const MapState& map = draw_->map();
        if (!object.tile.empty() && options_.collisions) {
            const UsedTile& tile = map.tiles.tile(object.tile);
            draw_collisions(tile, PlacedTile(placement_of(object, tile, map.lattice), tile.size), {});
        } else if (object.tile.empty() && object.shape != Shape::text && options_.shapes) {
            trace_outline(object, &map.lattice, camera_.zoom, points_);
            draw_outline(object, color);
        }
    }

    void draw_cells(const TileLayer& layer) {
        const CellLayer& cells = LayerAccess::cells(layer);
        const MapState& map = draw_->map();
        const Size cell_size = map.lattice.layout().cell_size;
        const std::optional<std::int64_t> overhang = cells.shape_overhang();
        if (!overhang || cells.blank() ||
            (camera_.zoom < 1 && std::max(cell_size.width, cell_size.height) * camera_.zoom < least_cell_pixels)) {
            return;
        }
        LayerDraw near = *draw_;
        near.origin = near_origin(layer, near.origin);
        const LayerDraw* const own = std::exchange(draw_, &near);
        CellStore::Reader read(cells.store(), layer.wrap_x, layer.wrap_y);
        const Box64 anchors = points_touching(near_clip(mark_reach), cells.tile_bounds().grown(*overhang));
        for_each_cell(cells.store(), map.lattice, read, anchors, [&](Cell cell, Offset anchor) {
            if (const UsedTile& tile = map.tiles.tile(cell); !tile.shapes.empty()) {
                draw_collisions(tile, PlacedTile(placement_in_cell(cell, tile, map.lattice.hexagonal()), tile.size),
                                anchor);
            }
        });
        draw_ = own;
    }

    void draw_collisions(const UsedTile& tile, const PlacedTile& placed, Offset anchor) {
        const Vec2 moved = to_vec2(anchor);
        for (const Object& shape : placed.bounds().empty() ? std::span<const Object>() : tile.shapes) {
            trace_outline(shape, nullptr, camera_.zoom, points_);
            for (Vec2& point : points_) {
                point = placed.place_point(point, tile.size);
                point = {point.x + moved.x, point.y + moved.y};
            }
            if (shape.visible && !box_around(points_).empty()) {
                draw_outline(shape, default_color);
            }
        }
    }

    /// Draws `points_`, with a dark shadow that sets the line off from any ground.
    void draw_outline(const Object& object, Color color) {
        color = object.color.value_or(color);
        corners_.clear();
        for (const Vec2 point : points_) {
            corners_.push_back(to_target(point));
        }
        const bool closed = object.shape != Shape::polyline || corners_.size() == 1;
        if (corners_.size() == 1) {
            trace_pin(corners_[0]);
        }
        if (closed && object.filled) {
            painter_.fill_polygon(corners_, faded(color, fill_alpha));
        }
        for (const std::int32_t down : {1, -1}) {
            for (Point& corner : corners_) {
                corner = {saturate(std::int64_t{corner.x} + down), saturate(std::int64_t{corner.y} + down)};
            }
            const Color ink = faded(down > 0 ? Color{0, 0, 0, 255} : color);
            closed ? painter_.draw_polygon(corners_, ink) : painter_.draw_polyline(corners_, ink);
        }
    }

    void trace_pin(Point tip) {
        for (int degrees = 150; degrees <= 390; degrees += 30) {
            const Vec2 rim = Transform::rotation(degrees)({pin_radius, 0});
            corners_.push_back(
                {saturate(tip.x + round_nearest(rim.x)), saturate(tip.y + round_nearest(rim.y) - pin_height)});
        }
    }

    void draw_label(const ObjectLayer& layer, std::size_t index) {
        const Object& object = layer.objects()[index];
        if (object.name.empty()) {
            return;
        }
        LayerAccess::store(layer).trace(index, draw_->map(), points_);
        Box64 around;
        for (const Vec2 point : points_) {
            around = around | Box64::of({to_target(point).x, to_target(point).y, 1, 1});
        }
        const std::int64_t gap = points_.size() == 1 ? pin_height + pin_radius + 2 : 2;
        painter_.draw_text(object.name,
                           {saturate(divide_down(around.left + around.right, 2)), saturate(around.top - gap)},
                           {.ink = faded(white),
                            .align = Align::center,
                            .vertical_align = VerticalAlign::bottom,
                            .background = faded(object.color.value_or(layer.color.value_or(default_color))),
                            .outline = faded({0, 0, 0, 255})});
    }

    Painter& painter_;
    const Camera& camera_;
    Rect view_;
    const OverlayOptions& options_;
    Transform to_view_;
    const LayerDraw* draw_ = nullptr;

    std::vector<ObjectIndex::Found>& found_ = scratch<ObjectIndex::Found>();
    std::vector<Vec2>& points_ = scratch<Vec2>();
    std::vector<Point>& corners_ = scratch<Point>();
};

} // namespace
} // namespace detail

void draw_overlay(Painter& painter, const Map& map, const Camera& camera, const OverlayOptions& options) {
    draw_overlay(painter, map.root(), camera, options);
}

void draw_overlay(Painter& painter, const Layer& layer, const Camera& camera, const OverlayOptions& options) {
    using namespace detail;
    check_camera(camera);
    if (!camera.lines.empty()) {
        refuse(ErrorCode::invalid_argument, "an overlay takes no camera with scan lines");
    }
    if (painter.target().format() == Format::indexed8) {
        refuse(ErrorCode::format_mismatch, "an overlay cannot be drawn onto an indexed image");
    }
    const Rect view = camera.view.value_or(painter.target().rect());
    thread_local std::vector<LayerDraw> draws;
    flatten(layer, camera, view, {}, draws);
    const ClipScope scope(painter, view);
    if (painter.clip_bounds().empty()) {
        return;
    }
    OverlayPainter overlay(painter, camera, view, options);
    for (const LayerDraw& draw : draws) {
        overlay.draw_shapes(draw);
    }
    for (const LayerDraw& draw : options.labels ? std::span(draws) : std::span<LayerDraw>()) {
        overlay.draw_labels(draw);
    }
}

} // namespace blitloom
