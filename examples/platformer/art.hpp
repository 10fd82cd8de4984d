#pragma once

#include <blitloom/image_file.hpp>
#include <blitloom/tileset.hpp>

#include <filesystem>

namespace platformer {

/// The side of the fox, a beetle and a gem, in pixels.
inline constexpr int actor_size = 16;

struct Art {
    explicit Art(const std::filesystem::path& folder)
        : fox(blitloom::load_image(folder / "fox.png"), {.tile_size = {actor_size, actor_size}}),
          beetle(blitloom::load_image(folder / "beetle.png"), {.tile_size = {actor_size, actor_size}}),
          lantern(blitloom::load_image(folder / "lantern.png")) {}

    /// Standing, four frames of running, and jumping.
    blitloom::Tileset fox;
    /// Two frames of walking.
    blitloom::Tileset beetle;
    blitloom::Sprite lantern;
};

} // namespace platformer
