#include <blitloom/camera.hpp>

#include "tiles/projection.hpp"

#include <limits>

namespace blitloom {
namespace {

using detail::to_vec2;

Vec2 corner_of(const Camera& camera) {
    const Rect view = camera.view.value_or(Rect{});
    return to_vec2({view.x, view.y});
}

/// The first pixel whose sample lies at or past an edge.
std::int32_t first_pixel_from(double edge) {
    return saturate(detail::round_up(edge - detail::sample_point));
}

} // namespace

Transform detail::plane_to_view(const Camera& camera) {
    return Transform::scaling(camera.zoom, camera.zoom)
        .then(Transform::rotation(camera.angle))
        .then(Transform::translation(camera.anchor.x, camera.anchor.y));
}

Transform detail::view_to_plane(const Camera& camera) {
    return Transform::translation(-camera.anchor.x, -camera.anchor.y)
        .then(Transform::rotation(-camera.angle))
        .then(Transform::scaling(1 / camera.zoom, 1 / camera.zoom));
}

ScanLine ScanLine::of(const Transform& view_to_map, std::int32_t row) {
    return {view_to_map({0, row + 0.5}), {view_to_map.xx, view_to_map.yx}};
}

void Camera::look_at(Vec2 map_point, Vec2 target_point) {
    x = detail::round_down(map_point.x);
    y = detail::round_down(map_point.y);
    anchor = {};
    const Vec2 unanchored = project(map_point);
    anchor = {target_point.x - unanchored.x, target_point.y - unanchored.y};
}

Vec2 Camera::project(Vec2 map_point) const {
    const Vec2 own = to_vec2({x, y});
    const Vec2 seen = detail::plane_to_view(*this)({map_point.x - own.x, map_point.y - own.y});
    return {seen.x + corner_of(*this).x, seen.y + corner_of(*this).y};
}

Vec2 Camera::unproject(Vec2 target_point) const {
    const Vec2 seen{target_point.x - corner_of(*this).x, target_point.y - corner_of(*this).y};
    // Dividing last keeps the edges of map pixels exact at a zoom such as 3.
    Vec2 point = Transform::rotation(-angle)({seen.x - anchor.x, seen.y - anchor.y});
    point = {point.x / zoom, point.y / zoom};
    if (!lines.empty()) {
        const auto row = static_cast<std::uint64_t>(detail::round_down(seen.y));
        const ScanLine line = row < lines.size() ? lines[static_cast<std::size_t>(row)] : ScanLine{.visible = false};
        const double along = line.visible ? seen.x : std::numeric_limits<double>::quiet_NaN();
        point = {line.start.x + along * line.step.x, line.start.y + along * line.step.y};
    }
    return {point.x + static_cast<double>(x), point.y + static_cast<double>(y)};
}

Transform Camera::transform() const {
    Transform whole = detail::plane_to_view(*this);
    const Vec2 zero = project({});
    whole.dx = zero.x;
    whole.dy = zero.y;
    return whole;
}

Point Camera::whole_anchor() const {
    return {first_pixel_from(anchor.x), first_pixel_from(anchor.y)};
}

Point Camera::project_pixel(Point pixel) const {
    const Vec2 seen = project(to_vec2({pixel.x, pixel.y}));
    return {first_pixel_from(seen.x), first_pixel_from(seen.y)};
}

ScanLine Perspective::scan_line(std::int32_t row) const {
    const double below_horizon = row + 0.5 - vanishing_point.y;
    if (!(below_horizon > 0)) {
        return {.visible = false};
    }
    const double pixel = height / below_horizon;
    const Vec2 right = Transform::rotation(heading)({pixel, 0});
    const Vec2 ahead{right.y * focal_length, -right.x * focal_length};
    return {{eye.x + ahead.x - right.x * vanishing_point.x, eye.y + ahead.y - right.y * vanishing_point.x}, right};
}

std::vector<ScanLine> Perspective::scan_lines(std::int32_t rows) const {
    std::vector<ScanLine> lines;
    lines.reserve(static_cast<std::size_t>(std::max(rows, 0)));
    for (std::int32_t row = 0; row < rows; ++row) {
        lines.push_back(scan_line(row));
    }
    return lines;
}

std::optional<Perspective::Projected> Perspective::project(Vec2 ground) const {
    const Vec2 seen = Transform::rotation(-heading)({ground.x - eye.x, ground.y - eye.y});
    if (!(seen.y < 0)) {
        return std::nullopt;
    }
    const double scale = focal_length / -seen.y;
    return Projected{{vanishing_point.x + seen.x * scale, vanishing_point.y + height * scale}, scale};
}

} // namespace blitloom
