#pragma once

#include <blitloom/image_file.hpp>
#include <blitloom/sheet_file.hpp>

#include <filesystem>

namespace platformer {

/// The side of the fox, a beetle and a gem, in pixels.
inline constexpr int actor_size = 16;

struct Art {
    explicit Art(const std::filesystem::path& folder)
        : fox(blitloom::load_sheet_grid(folder / "fox.png", {.tile_size = {actor_size, actor_size}})),
          beetle(blitloom::load_sheet_grid(folder / "beetle.png", {.tile_size = {actor_size, actor_size}})),
          lantern(blitloom::load_image(folder / "lantern.png")) {
        fox.set_animation("stand", blitloom::Animation(0, 1, 100));
        fox.set_animation("run", blitloom::Animation(1, 4, 83));
        fox.set_animation("jump", blitloom::Animation(5, 1, 100));
    }

    blitloom::SpriteSheet fox;
    blitloom::SpriteSheet beetle;
    blitloom::Sprite lantern;
};

} // namespace platformer
