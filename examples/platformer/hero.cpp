#include "platformer/hero.hpp"

#include <algorithm>
#include <cstdlib>

namespace platformer {

using namespace blitloom;

namespace {

constexpr double run_speed = 1.75;
constexpr double grip = 0.25;
constexpr double jump_speed = 5.5;
constexpr double gravity = 0.25;
constexpr double fall_speed = 5;

/// Whether a body cannot move one pixel in that direction.
bool blocked(const Level& level, Rect body, Point way) {
    const Rect moved{body.x + way.x, body.y + way.y, body.width, body.height};
    if (moved.x < level.bounds.x || moved.right() > level.bounds.right() || level.touches(moved, "solid")) {
        return true;
    }
    const int feet = body.y + body.height;
    const bool enters_row = way.y > 0 && feet % level.map.layout().cell_size.height == 0;
    return enters_row && level.touches({body.x, feet, body.width, 1}, "plank");
}

/// Moves along one axis, a pixel at a time, and stops at whatever is in the way.
void slide(const Level& level, Hero& hero, Point axis, double& speed, double& carry) {
    carry += speed;
    const int pixels = static_cast<int>(carry);
    carry -= pixels;
    const Point way = pixels < 0 ? Point{-axis.x, -axis.y} : axis;
    for (int left = std::abs(pixels); left > 0; --left) {
        if (blocked(level, hero.body(), way)) {
            speed = carry = 0;
            return;
        }
        hero.at = {hero.at.x + way.x, hero.at.y + way.y};
    }
}

} // namespace

void Hero::step(const Level& level, Controls controls) {
    speed.x += std::clamp(controls.run * run_speed - speed.x, -grip, grip);
    if (controls.run != 0) {
        facing_left = controls.run < 0;
    }
    if (standing) {
        speed.y = controls.jump ? -jump_speed : 0;
    } else {
        const bool cut_short = speed.y < 0 && !controls.jump;
        speed.y = std::min(speed.y + (cut_short ? 3 * gravity : gravity), fall_speed);
    }
    slide(level, *this, {1, 0}, speed.x, carry.x);
    slide(level, *this, {0, 1}, speed.y, carry.y);
    standing = speed.y >= 0 && blocked(level, body(), {0, 1});
}

} // namespace platformer
