#include "tiles/stamp.hpp"

#include <cmath>
#include <numbers>

namespace blitloom::detail {
namespace {

/// Less than this moves no pixel of a tile that fits on a screen.
constexpr double least_angle = 1e-3;

Vec2 turned(Vec2 vector, double degrees) {
    if (degrees == 0) {
        return vector;
    }
    const double cos = std::cos(degrees * std::numbers::pi / 180);
    const double sin = std::sin(degrees * std::numbers::pi / 180);
    return {vector.x * cos - vector.y * sin, vector.x * sin + vector.y * cos};
}

} // namespace

Stamp::Stamp(const Placement& placement, const Tileset& tileset, Size frame) {
    if (frame.empty()) {
        return;
    }
    Vec2 scale{placement.size.x / frame.width, placement.size.y / frame.height};
    Vec2 size = placement.size;
    if (tileset.keep_aspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
        size = {frame.width * scale.x, frame.height * scale.y};
    }
    Vec2 centre{placement.corner.x + placement.size.x / 2 + tileset.offset.x * scale.x,
                placement.corner.y + placement.size.y / 2 + tileset.offset.y * scale.y};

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

    centre = turned(centre, placement.angle);
    centre = {centre.x + placement.about.x, centre.y + placement.about.y};
    angle = angle == 0 ? 0 : std::remainder(angle, 360);
    if (std::abs(angle) >= least_angle) {
        turn(centre, size, angle);
        return;
    }
    bounds_ = box_ = {snap(centre.x - size.x / 2), snap(centre.y - size.y / 2), snap(centre.x + size.x / 2),
                      snap(centre.y + size.y / 2)};
}

void Stamp::turn(Vec2 centre, Vec2 size, double angle) {
    box_ = Zone{0, 0, snap(size.x), snap(size.y)};
    if (box_.empty()) {
        return;
    }
    const Vec2 half{static_cast<double>(box_.right) / 2, static_cast<double>(box_.bottom) / 2};
    box_ = box_.moved({snap(centre.x - half.x), snap(centre.y - half.y)});
    angle_ = angle;

    // A draw starts on a whole pixel. The pivot is the point about which the turn also carries the centre the rest of
    // the way: on the perpendicular bisector of that step.
    const Vec2 rest{std::clamp(centre.x - half.x - static_cast<double>(box_.left), -1.0, 1.0),
                    std::clamp(centre.y - half.y - static_cast<double>(box_.top), -1.0, 1.0)};
    const double lever = 1 / std::tan(angle * std::numbers::pi / 360);
    pivot_ = {half.x + (rest.x - rest.y * lever) / 2, half.y + (rest.y + rest.x * lever) / 2};

    const Vec2 axis = turned({1, 0}, angle);
    const Vec2 extent{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y + 1,
                      std::abs(axis.y) * half.x + std::abs(axis.x) * half.y + 1};
    bounds_ = {round_down(centre.x - extent.x), round_down(centre.y - extent.y), round_up(centre.x + extent.x),
               round_up(centre.y + extent.y)};
}

void Stamp::draw(Painter& painter, const Sprite& frame, Offset origin, DrawOptions options) const {
    if (box_.empty()) {
        return;
    }
    const Rect box = box_.moved(origin).rect();
    options.flip = flip_;
    if (box.size() != flipped(frame.size(), flip_)) {
        options.size = box.size();
    }
    if (angle_ != 0) {
        options.angle = angle_;
        options.pivot = pivot_;
    }
    painter.draw(frame, box.position(), options);
}

Zone reach_of(const Placement& placement, const Slot& slot) {
    Zone reach;
    Size last;
    for (const Sprite& frame : slot.frames) {
        if (frame.size() != last) {
            last = frame.size();
            reach = reach | Stamp(placement, *slot.tileset, last).bounds();
        }
    }
    return reach;
}

} // namespace blitloom::detail
