#include <blitloom/animation.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace blitloom {
namespace {

/// The frame at each millisecond from `from` on, as digits.
std::string film(const Animation& animation, std::int64_t from, int length) {
    std::string frames;
    for (int i = 0; i < length; ++i) {
        frames += std::to_string(animation.frame_at(from + i));
    }
    return frames;
}

std::string film(const AnimationOptions& options) {
    return film(Animation({{4, 1}, {5, 2}, {6, 3}}, options), -2, 20);
}

TEST(Animation, GoesRoundInEachDirection) {
    EXPECT_EQ(film({}), "66455666455666455666");
    EXPECT_EQ(film({.direction = Direction::reverse}), "54666554666554666554");
    EXPECT_EQ(film({.direction = Direction::ping_pong}), "55455666554556665545");
    EXPECT_EQ(film({.direction = Direction::ping_pong_reverse}), "55666554556665545566");
}

TEST(Animation, StaysOnItsLastFrameAfterItsPasses) {
    EXPECT_EQ(film({.passes = 2}), "44455666455666666666");
    EXPECT_EQ(film({.direction = Direction::ping_pong, .passes = 1}), "44455666666666666666");
    EXPECT_EQ(film({.direction = Direction::ping_pong, .passes = 2}), "44455666554444444444");
    EXPECT_EQ(film({.direction = Direction::ping_pong, .passes = 3}), "44455666554556666666");

    const Animation once(0, 3, 100, {.passes = 1});
    EXPECT_FALSE(once.finished(299));
    EXPECT_TRUE(once.finished(300));
    EXPECT_EQ(Animation(0, 3, 100).end(), std::nullopt);
}

TEST(Animation, FollowsTiledsRuleWhenAsked) {
    EXPECT_EQ(film({.inclusive_ends = true}), "66445566645566645566");
    EXPECT_EQ(film(Animation({{1, 2}, {2, 0}, {3, 2}}, {.inclusive_ends = true}), -1, 8), "11112222");
}

TEST(Animation, HaltsOnAFrameWithNoDuration) {
    EXPECT_EQ(film(Animation({{1, 2}, {2, 0}, {3, 2}}), -1, 8), "11122222");
    EXPECT_EQ(film(Animation({{7, 0}, {8, 1}}), -1, 3), "777");
    EXPECT_EQ(film(Animation(), -1, 3), "000");
    EXPECT_EQ(film(Animation(9, 1, 1, {.direction = Direction::ping_pong}), -1, 3), "999");
}

TEST(Animation, TakesAnyTime) {
    using Limits = std::numeric_limits<std::int64_t>;
    EXPECT_EQ(Animation(0, 8, 1).frame_at(Limits::max()), 7U);
    EXPECT_EQ(Animation(0, 8, 1, {.inclusive_ends = true}).frame_at(Limits::min()), 7U);
    EXPECT_EQ(Animation(0, 8, 2'000'000'000, {.passes = 4'000'000'000}).end(), Limits::max());
}

} // namespace
} // namespace blitloom
