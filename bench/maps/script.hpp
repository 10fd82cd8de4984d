#pragma once

#include "scene.hpp"

#include <blitloom/map.hpp>

#include <functional>

namespace bench {

/// The camera of each frame. A frame lasts 16 ms.
using Path = std::function<blitloom::Camera(std::uint32_t frame)>;

[[nodiscard]] inline std::int64_t time_of(std::uint32_t frame) {
    return std::int64_t{frame} * 16;
}

/// Gives the peers all that they could work out beforehand. The scene gets the clipped blits of 64 frames from along
/// the path, and art that is already flipped, stretched, rotated, tinted, faded and trimmed. It gets a backdrop unless
/// the map covers the screen in all of them.
void write_script(Scene& scene, blitloom::Map& map, const Path& path);

} // namespace bench
