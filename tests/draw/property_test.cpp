// BLITLOOM_DRAWS sets the number of random draws, for a long run, and BLITLOOM_SEED the first seed.

#include "oracle/trials.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace blitloom::test {
namespace {

std::uint64_t from_environment(const char* name, std::uint64_t otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::stoull(value) : otherwise;
}

void run_trials(std::string (*trial)(Dice&), std::uint64_t draws_in_one) {
    const std::uint64_t first = from_environment("BLITLOOM_SEED", 1);
    const std::uint64_t count = (from_environment("BLITLOOM_DRAWS", 12000) - 1) / draws_in_one + 1;
    for (std::uint64_t seed = first; seed < first + count; ++seed) {
        Dice dice(seed);
        ASSERT_EQ(trial(dice), "") << "BLITLOOM_SEED=" << seed;
    }
}

TEST(RandomDraws, MatchTheReferenceAndObeyTheClippingLaw) {
    run_trials(try_draw, 1);
}

TEST(RandomFrames, AreTheSameFromAListAsFromACanvas) {
    run_trials(try_frame, 100);
}

} // namespace
} // namespace blitloom::test
