#pragma once

#include <cstdint>
#include <string>

namespace blitloom::test {

struct GameCounts {
    std::uint64_t frames = 0;
    std::uint64_t composed_runs = 0;
};

/// Scrolls over a random map, and at random edits it, records it, copies or destroys it, and runs or resets the list.
/// Each frame must be that of a Canvas and a fresh copy of the map, which has composed nothing, at the time of the
/// call. Returns the first difference in words, or nothing.
[[nodiscard]] std::string try_random_game(std::uint64_t seed, GameCounts& counts);

} // namespace blitloom::test
