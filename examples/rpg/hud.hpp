#pragma once

#include "rpg/game.hpp"

#include <filesystem>

namespace rpg {

/// What is drawn over the world: the count of lamps, and the dialogue.
class Hud {
public:
    explicit Hud(const std::filesystem::path& art);

    void draw(blitloom::Painter& painter, const Game& game, std::int64_t milliseconds) const;

private:
    void draw_dialogue(blitloom::Painter& painter, const Game& game, std::int64_t milliseconds) const;

    blitloom::NineSlice panel_;
};

} // namespace rpg
