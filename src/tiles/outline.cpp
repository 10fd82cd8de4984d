#include "tiles/outline.hpp"

#include <blitloom/transform.hpp>

#include <numbers>

namespace blitloom::detail {
namespace {

/// A box whose corners are quarters of an ellipse with these radii.
void add_rounded_box(Vec2 size, Vec2 radius, double zoom, std::vector<Vec2>& points) {
    // So many steps stay within a third of a pixel of the curve.
    const double longest = std::max(std::abs(radius.x), std::abs(radius.y)) * zoom;
    const std::int64_t steps = std::clamp<std::int64_t>(round_up(std::sqrt(longest)), 2, 128);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                          quarter < 2 ? size.y - radius.y : radius.y};
        for (std::int64_t step = 0; step <= steps; ++step) {
            const Vec2 direction =
                Transform::rotation(90.0 * (quarter + static_cast<double>(step) / static_cast<double>(steps)))({1, 0});
            points.push_back({centre.x + direction.x * radius.x, centre.y + direction.y * radius.y});
        }
    }
}

void add_own_points(const Object& object, double zoom, std::vector<Vec2>& points) {
    const Vec2 size{object.width, object.height};
    const bool has_points = object.shape == Shape::polygon || object.shape == Shape::polyline;
    if (has_points && !object.points.empty()) {
        points = object.points;
    } else if (has_points || object.shape == Shape::point || size == Vec2{}) {
        points = {Vec2{}};
    } else if (object.shape == Shape::ellipse) {
        add_rounded_box(size, {size.x / 2, size.y / 2}, zoom, points);
    } else if (object.shape == Shape::capsule) {
        const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
        add_rounded_box(size, {std::copysign(radius, size.x), std::copysign(radius, size.y)}, zoom, points);
    } else {
        points = {Vec2{}, {size.x, 0}, size, {0, size.y}};
    }
}

} // namespace

void trace_outline(const Object& object, const Lattice* lattice, double zoom, std::vector<Vec2>& points) {
    points.clear();
    add_own_points(object, zoom, points);
    // Tiled lays a shape on the map's grid, and then rotates that picture about the object's position.
    const auto on_map = [&](Vec2 point) {
        point = {object.x + point.x, object.y + point.y};
        return lattice != nullptr ? lattice->object_to_pixel(point) : point;
    };
    const Transform rotation = Transform::rotation(object.rotation).about(on_map({}));
    for (Vec2& point : points) {
        point = object.rotation != 0 ? rotation(on_map(point)) : on_map(point);
    }
}

Box64 box_around(std::span<const Vec2> points) {
    Box64 all;
    for (const Vec2 point : points) {
        if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
            return {};
        }
        all = all | Box64{-1, -1, 2, 2}.moved({round_down(point.x), round_down(point.y)});
    }
    return all & Box64{}.grown(max_coordinate);
}

std::int64_t shape_overhang(const UsedTile& tile, Vec2 size) {
    std::vector<Vec2> points;
    std::int64_t most = 0;
    for (const Object& shape : tile.shapes) {
        trace_outline(shape, nullptr, 1, points);
        const Box64 box = box_around(points);
        most = std::max({most, -box.left, -box.top, box.right - tile.size.width, box.bottom - tile.size.height});
    }
    const double scale =
        std::max(std::abs(size.x) / std::max(tile.size.width, 1), std::abs(size.y) / std::max(tile.size.height, 1));
    return std::min(round_up(static_cast<double>(most) * scale * std::numbers::sqrt2), max_coordinate);
}

} // namespace blitloom::detail
