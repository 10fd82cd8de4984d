#pragma once

#include <blitloom/map.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

namespace platformer {

/// A Tiled map, and what the game reads from it. Edit examples/assets/level.tmx in Tiled to change the game:
///
/// - in the layer "ground", tiles have the class "solid", "plank" (solid from above only) or "spikes";
/// - every tile in the layer "gems" is to be collected;
/// - the layer "actors" has the rectangles "start" and "goal", and one of the class "beetle" for each beetle's patrol.
struct Level {
    struct Gem {
        blitloom::Point place;
        blitloom::Cell cell;
        blitloom::Rect area;
    };

    explicit Level(const std::filesystem::path& path);

    /// Whether a ground tile of that class lies under any of these pixels.
    [[nodiscard]] bool touches(blitloom::Rect pixels, std::string_view type) const;

    blitloom::Map map;
    const blitloom::TileLayer& ground;
    blitloom::Rect bounds;
    blitloom::Rect start;
    blitloom::Rect goal;
    std::vector<blitloom::Rect> patrols;
    std::vector<Gem> gems;
    blitloom::Sprite gem_picture;
};

} // namespace platformer
