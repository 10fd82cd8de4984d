#pragma once

// A racing game's ground, with its own rotation and scale for each scan line, in the way that Tilengine offers it.

#include "engine.hpp"

namespace bench {

struct Track {
    static constexpr std::int32_t side = 128;
    static constexpr std::int32_t tile_count = 64;

    std::int32_t tile = 0;
    /// The tiles lie one below the other.
    Image sheet{};
    /// Tiles count from 1.
    std::vector<std::uint32_t> cells{};

    /// The ground rotates about the middle of the bottom row, where the player is.
    [[nodiscard]] Point corner(std::uint32_t frame) const {
        return {static_cast<std::int32_t>(frame * 3 % 256) + side * tile / 2,
                static_cast<std::int32_t>(frame * 2 % 256) + side * tile / 2};
    }
    [[nodiscard]] static float degrees(std::uint32_t frame) { return static_cast<float>(frame % 720) / 2; }
    [[nodiscard]] static float scale(std::int32_t row, Size screen) {
        return (0.25F + 4.75F * static_cast<float>(row) / static_cast<float>(screen.height)) *
               static_cast<float>(screen.height) / 240;
    }
};

} // namespace bench

/// It is in a module, since Tilengine brings SDL2 with it.
extern "C" void enter_tilengine(const bench::Scene& scene, const bench::Track& track,
                                std::vector<bench::Entrant>& entrants);
