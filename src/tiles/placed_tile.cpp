#include "tiles/placed_tile.hpp"

#include <cmath>
#include <numbers>

namespace blitloom::detail {
namespace {

/// Less than this moves no pixel of a tile that fits on a screen.
constexpr double least_angle = 1e-3;

Vec2 rotated(Vec2 vector, double degrees) {
    if (degrees == 0) {
        return vector;
    }
    const double cos = std::cos(degrees * std::numbers::pi / 180);
    const double sin = std::sin(degrees * std::numbers::pi / 180);
    return {vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos};
}

} // namespace

PlacedTile::PlacedTile(const Placement& placement, Size frame) {
    if (frame.empty()) {
        return;
    }
    Vec2 scale{placement.size.x / frame.width, placement.size.y / frame.height};
    Vec2 size = placement.size;
    if (placement.tileset != nullptr && placement.tileset->keep_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        size = {frame.width * scale.x, frame.height * scale.y};
    }
    const Point offset = placement.tileset != nullptr ? placement.tileset->offset : Point{};
    Vec2 centre{placement.corner.x + placement.size.x / 2 + offset.x * scale.x,
                placement.corner.y + placement.size.y / 2 + offset.y * scale.y};

    const std::uint32_t bits = placement.cell.bits();
    auto flip = static_cast<unsigned>(placement.cell.flip());
    double angle = placement.angle;
    if (placement.hexagonal) {
        angle += (bits >> 29U & 1U) * 60 + (bits >> 28U & 1U) * 120;
        flip &= static_cast<unsigned>(Flip::both);
    } else if (has(placement.cell.flip(), Flip::transpose)) {
        // The bottom-left corner of the box stays where it is.
        const double slide = (placement.size.y - placement.size.x) / 2;
        centre = {centre.x + slide, centre.y + slide};
        size = {size.y, size.x};
    }
    flip ^= static_cast<unsigned>(size.x < 0 ? Flip::horizontal : Flip::none);
    flip ^= static_cast<unsigned>(size.y < 0 ? Flip::vertical : Flip::none);
    flip_ = static_cast<Flip>(flip);
    size = {std::abs(size.x), std::abs(size.y)};

    centre = rotated(centre, placement.angle);
    centre = {centre.x + placement.about.x, centre.y + placement.about.y};
    angle = angle == 0 ? 0 : std::remainder(angle, 360);
    if (std::abs(angle) >= least_angle) {
        rotate(centre, size, angle);
        return;
    }
    bounds_ = box_ = {round_nearest(centre.x - size.x / 2), round_nearest(centre.y - size.y / 2),
                      round_nearest(centre.x + size.x / 2), round_nearest(centre.y + size.y / 2)};
}

void PlacedTile::rotate(Vec2 centre, Vec2 size, double angle) {
    box_ = Box64{0, 0, round_nearest(size.x), round_nearest(size.y)};
    if (box_.empty()) {
        return;
    }
    const Vec2 half{static_cast<double>(box_.right) / 2, static_cast<double>(box_.bottom) / 2};
    box_ = box_.moved({round_nearest(centre.x - half.x), round_nearest(centre.y - half.y)});
    angle_ = angle;

    // A draw starts on a whole pixel. The pivot is the point about which the rotation also carries the centre the rest
    // of the way: on the perpendicular bisector of that step.
    const Vec2 rest{std::clamp(centre.x - half.x - static_cast<double>(box_.left), -1.0, 1.0),
                    std::clamp(centre.y - half.y - static_cast<double>(box_.top), -1.0, 1.0)};
    const double lever = 1 / std::tan(angle * std::numbers::pi / 360);
    pivot_ = {half.x + (rest.x - rest.y * lever) / 2, half.y + (rest.y + rest.x * lever) / 2};

    const Vec2 axis = rotated({1, 0}, angle);
    const Vec2 extent{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y + 1,
                      std::abs(axis.y) * half.x + std::abs(axis.x) * half.y + 1};
    bounds_ = {round_down(centre.x - extent.x), round_down(centre.y - extent.y), round_up(centre.x + extent.x),
               round_up(centre.y + extent.y)};
}

DrawOptions PlacedTile::options(Size frame, DrawOptions colors) const {
    colors.flip = flip_;
    if (const Size size = box_.rect().size(); size != flipped(frame, flip_)) {
        colors.size = size;
    }
    if (angle_ != 0) {
        colors.angle = angle_;
        colors.pivot = pivot_;
    }
    return colors;
}

Vec2 PlacedTile::place_point(Vec2 point, Size frame) const {
    Vec2 fraction{point.x / frame.width, point.y / frame.height};
    if (has(flip_, Flip::transpose)) {
        std::swap(fraction.x, fraction.y);
    }
    const Vec2 size = to_vec2({box_.width(), box_.height()});
    const Vec2 own = rotated({(has(flip_, Flip::horizontal) ? 1 - fraction.x : fraction.x) * size.x - pivot_.x,
                              (has(flip_, Flip::vertical) ? 1 - fraction.y : fraction.y) * size.y - pivot_.y},
                             angle_);
    return {static_cast<double>(box_.left) + pivot_.x + own.x, static_cast<double>(box_.top) + pivot_.y + own.y};
}

Offset PlacedTile::source_pixel(Offset at, Size flipped_frame) const {
    if (box_.empty()) {
        return {-1, -1};
    }
    const Vec2 own = to_vec2({at.x - box_.left, at.y - box_.top});
    const Vec2 upright = rotated({own.x + 0.5 - pivot_.x, own.y + 0.5 - pivot_.y}, -angle_);
    // A stretch is sampled before it is mirrored, which decides the ties.
    const auto along = [](double position, std::int64_t length, std::int32_t pixels, bool mirrored) {
        const auto whole = static_cast<double>(length);
        const std::int64_t pixel = round_down((mirrored ? whole - position : position) * pixels / whole);
        return mirrored ? pixels - 1 - pixel : pixel;
    };
    return {along(upright.x + pivot_.x, box_.width(), flipped_frame.width, has(flip_, Flip::horizontal)),
            along(upright.y + pivot_.y, box_.height(), flipped_frame.height, has(flip_, Flip::vertical))};
}

Placement placement_in_cell(Cell cell, const UsedTile& tile, bool hexagonal) {
    const Vec2 size = to_vec2({tile.size_in_cell.width, tile.size_in_cell.height});
    return {.cell = cell, .tileset = tile.tileset, .hexagonal = hexagonal, .corner = {0, -size.y}, .size = size};
}

Box64 bounds_of(const Placement& placement, const UsedTile& tile) {
    Box64 all;
    Size last;
    for (const Picture& frame : tile.frames) {
        if (frame.size() != last) {
            last = frame.size();
            all = all | PlacedTile(placement, last).bounds();
        }
    }
    return all;
}

} // namespace blitloom::detail
