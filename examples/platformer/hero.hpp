#pragma once

#include "platformer/level.hpp"

namespace platformer {

struct Controls {
    /// -1, 0 or 1.
    int run = 0;
    /// Held for longer, it jumps higher.
    bool jump = false;
};

/// The fox: how it runs, jumps and bumps into the ground.
struct Hero {
    /// Moves it by one tick.
    void step(const Level& level, Controls controls);
    /// The pixels that the ground stops, which leave out its tail and ears.
    [[nodiscard]] blitloom::Rect body() const { return {at.x + 4, at.y + 3, 8, 13}; }

    /// The top-left corner of its sprite.
    blitloom::Point at{};
    /// In pixels a tick.
    blitloom::Vec2 speed{};
    /// The fraction of a pixel that it has yet to move.
    blitloom::Vec2 carry{};
    bool standing = false;
    bool facing_left = false;
};

} // namespace platformer
