#pragma once

#include <blitloom/api.h>
#include <blitloom/draw_options.hpp>
#include <blitloom/sprite.hpp>

namespace blitloom {

/// A sprite as it would be drawn.
struct PlacedSprite {
    const Sprite& sprite;
    Point at;
    Flip flip = Flip::none;
};

/// Whether the two would draw on any pixel in common. Keyed and wholly clear pixels touch nothing.
[[nodiscard]] BLITLOOM_API bool collide(const PlacedSprite& a, const PlacedSprite& b);

} // namespace blitloom
