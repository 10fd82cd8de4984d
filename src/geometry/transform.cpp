// These are out of line because the library is built without fused multiplies, and a caller may not be.

#include <blitloom/transform.hpp>

#include <array>
#include <cmath>
#include <numbers>

namespace blitloom {

Transform Transform::rotation(double degrees) {
    const double within_turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360);
    const long quarters = std::isnan(within_turn) ? 0 : std::lround(within_turn / 90);
    const double rest = (within_turn - static_cast<double>(quarters * 90)) * (std::numbers::pi / 180);
    const double cosine = std::cos(rest);
    const double sine = std::sin(rest);
    // Each quarter turn moves on by one.
    const std::array cosines{cosine, -sine, -cosine, sine};
    const Vec2 unit{cosines[static_cast<std::size_t>(quarters & 3)],
                    cosines[static_cast<std::size_t>((quarters - 1) & 3)]};
    return {unit.x, unit.y, -unit.y, unit.x, 0, 0};
}

Vec2 Transform::operator()(Vec2 point) const {
    return {xx * point.x + xy * point.y + dx, yx * point.x + yy * point.y + dy};
}

Transform Transform::then(const Transform& next) const {
    const Vec2 origin = next({dx, dy});
    return {next.xx * xx + next.xy * yx,
            next.yx * xx + next.yy * yx,
            next.xx * xy + next.xy * yy,
            next.yx * xy + next.yy * yy,
            origin.x,
            origin.y};
}

Transform Transform::about(Vec2 centre) const {
    const Vec2 moved = (*this)({-centre.x, -centre.y});
    return {xx, yx, xy, yy, moved.x + centre.x, moved.y + centre.y};
}

std::optional<Transform> Transform::inverse() const {
    const double determinant = xx * yy - xy * yx;
    if (determinant == 0) {
        return std::nullopt;
    }
    Transform back{yy / determinant, -yx / determinant, -xy / determinant, xx / determinant, 0, 0};
    const Vec2 origin = back({-dx, -dy});
    back.dx = origin.x;
    back.dy = origin.y;
    return back.finite() ? std::optional(back) : std::nullopt;
}

bool Transform::finite() const {
    return std::isfinite(xx) && std::isfinite(yx) && std::isfinite(xy) && std::isfinite(yy) && std::isfinite(dx) &&
           std::isfinite(dy);
}

} // namespace blitloom
