#pragma once

#include "rpg/game.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/sprite_sheet.hpp>

#include <filesystem>

namespace rpg {

/// Draws the village, its people and its lights, through a camera that follows the hero.
class Scene {
public:
    Scene(const std::filesystem::path& art, blitloom::Size screen);

    /// Moves the zoom that the player wants by so many steps.
    void zoom_by(int steps);
    /// Glides the camera on by one tick.
    void follow(const Game& game, const blitloom::Map& map);
    void draw(blitloom::Painter& painter, const Game& game, const blitloom::Map& map, std::int64_t milliseconds);

private:
    [[nodiscard]] std::vector<blitloom::MapSprite> actors(const Game& game, const blitloom::Layer& among,
                                                          std::int64_t milliseconds) const;
    void draw_lights(const Game& game, std::int64_t milliseconds);

    blitloom::SpriteSheet hero_;
    blitloom::SpriteSheet keeper_;
    blitloom::SpriteSheet cat_;
    blitloom::SpriteSheet flame_;
    blitloom::Sprite glow_;
    /// How much of each colour reaches each pixel of the screen.
    blitloom::Image light_;

    blitloom::Camera camera_{.zoom = 2};
    double wanted_zoom_ = 2;
    std::optional<blitloom::Vec2> focus_;
};

} // namespace rpg
