#pragma once

#include "platformer/game.hpp"

namespace platformer {

/// The gems, the tries, the way still to go and the clock, and after the flag the result.
void draw_hud(blitloom::Painter& painter, const Level& level, const Art& art, const Game& game);

} // namespace platformer
