#pragma once

// Ways to move in which a place follows from the time alone. Speeds are in quarter pixels a tick.

#include <blitloom/geometry.hpp>

#include <cstdlib>
#include <random>
#include <vector>

namespace example {

/// Where you stand after walking `distance` up and down a path from 0 to `length`.
[[nodiscard]] inline int there_and_back(long distance, long length) {
    return static_cast<int>(length - std::labs(distance % (2 * length) - length));
}

/// Something that bounces around for ever.
struct Bouncer {
    blitloom::Point start;
    blitloom::Point speed;

    /// The top-left corner after `tick` ticks, which stays within `range`.
    [[nodiscard]] blitloom::Point at(int tick, blitloom::Rect range) const {
        return {range.x + there_and_back(start.x + long{speed.x} * tick / 4, range.width),
                range.y + there_and_back(start.y + long{speed.y} * tick / 4, range.height)};
    }
};

/// Something that leaves by one edge and comes back by the opposite one.
struct Drifter {
    blitloom::Point start;
    blitloom::Point speed;

    /// The top-left corner after `tick` ticks, for a sprite of `size` that crosses `area`.
    [[nodiscard]] blitloom::Point at(int tick, blitloom::Rect area, blitloom::Size size) const {
        const auto wrap = [](long place, long first, long length) {
            return static_cast<int>(first + ((place - first) % length + length) % length);
        };
        return {wrap(start.x + long{speed.x} * tick / 4, area.x - size.width, area.width + size.width),
                wrap(start.y + long{speed.y} * tick / 4, area.y - size.height, area.height + size.height)};
    }
};

/// The same scattered crowd on every run.
[[nodiscard]] inline std::vector<Bouncer> crowd(std::size_t count, unsigned seed = 1) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    std::vector<Bouncer> all(count);
    for (Bouncer& one : all) {
        one = {{below(100'000), below(100'000)}, {2 + below(4), 1 + below(4)}};
    }
    return all;
}

} // namespace example
