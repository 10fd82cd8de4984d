// BLITLOOM_MAPS sets the number of random maps.

#include "oracle/random_game.hpp"
#include "oracle/random_scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace blitloom::test {
namespace {

std::uint64_t maps_to_try() {
    const char* asked = std::getenv("BLITLOOM_MAPS");
    return asked != nullptr ? std::strtoull(asked, nullptr, 10) : 1000;
}

TEST(RandomMaps, ShowAsTheyWereRecordedThroughAnySequenceOfCalls) {
    GameCounts counts;
    for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(maps_to_try() / 20, 24); ++seed) {
        ASSERT_EQ(try_random_game(seed, counts), "");
    }
    EXPECT_GT(counts.composed_runs * 5, counts.frames) << "few frames were drawn from composed blocks";
}

TEST(RandomMaps, MatchTheReferenceMaskedByTheClip) {
    const std::uint64_t trials = maps_to_try();
    std::int64_t drawn = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        ASSERT_EQ(try_random_scene(seed, drawn), "");
    }
    // The first 150 scenes, to which the slow builds keep, draw about 90 pixels each.
    EXPECT_GT(drawn, (trials >= 1000 ? 100 : 50) * trials) << "the scenes are mostly off screen";
}

} // namespace
} // namespace blitloom::test
