#pragma once

#include <blitloom/geometry.hpp>

#include <cstdlib>
#include <random>
#include <vector>

namespace example {

/// Something that bounces around for ever. Its place follows from the time alone.
struct Bouncer {
    blitloom::Point start;
    /// In quarter pixels a tick.
    blitloom::Point speed;

    /// The top-left corner after `tick` ticks, which stays within `range`.
    [[nodiscard]] blitloom::Point at(int tick, blitloom::Rect range) const {
        const auto fold = [](long distance, long length) {
            return static_cast<int>(std::labs(distance % (2 * length) - length));
        };
        return {range.x + fold(start.x + long{speed.x} * tick / 4, range.width),
                range.y + fold(start.y + long{speed.y} * tick / 4, range.height)};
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
