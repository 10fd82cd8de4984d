// BLITLOOM_MAPS sets the number of random maps.

#include "oracle/random_scene.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace blitloom::test {
namespace {

TEST(RandomMaps, MatchTheReferenceMaskedByTheClip) {
    const char* asked = std::getenv("BLITLOOM_MAPS");
    const std::uint64_t trials = asked != nullptr ? std::strtoull(asked, nullptr, 10) : 1000;
    std::int64_t drawn = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        ASSERT_EQ(try_random_scene(seed, drawn), "");
    }
    EXPECT_GT(drawn, 100 * trials) << "the scenes are mostly off screen";
}

} // namespace
} // namespace blitloom::test
