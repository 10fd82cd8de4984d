#pragma once

#include "platformer/art.hpp"
#include "platformer/hero.hpp"

#include <blitloom/collision.hpp>

namespace platformer {

/// An actor as it looks at one moment.
struct Pose {
    blitloom::Sprite sprite;
    blitloom::Point at;
    blitloom::Flip flip;

    [[nodiscard]] blitloom::PlacedSprite placed() const { return {sprite, at, flip}; }
};

struct Beetle {
    blitloom::Rect patrol;
    int x = 0;
    int way = 1;
};

/// The rules, and all that changes during play. It borrows the level and the art.
class Game {
public:
    Game(const Level& level, const Art& art);

    /// Plays one tick, a sixtieth of a second.
    void step(Controls controls);

    [[nodiscard]] std::int64_t milliseconds() const { return std::int64_t{tick} * 1000 / 60; }
    [[nodiscard]] Pose hero_pose() const;
    [[nodiscard]] Pose pose(const Beetle& beetle) const;

    int tick = 0;
    Hero hero;
    std::vector<Beetle> beetles;
    /// For each of the level's gems.
    std::vector<bool> collected;
    /// How often the fox was sent back to the start.
    int mishaps = 0;
    /// The tick at which it reached the flag.
    std::optional<int> won;

private:
    void move_beetles();
    /// Flattens a beetle that the fox lands on. Returns whether one bites instead.
    bool meet_beetles();

    const Level* level_;
    const Art* art_;
};

} // namespace platformer
