#pragma once

// An Animation is a timetable and nothing else: it turns a time into the number of a frame. It holds no pictures and no
// clock, so one serves any number of actors, a sprite sheet and a map's tiles alike, and time may jump or run backward.

#include <blitloom/api.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace blitloom {

struct AnimationStep {
    /// The number of a frame in a sheet, or whatever else the caller numbers.
    std::uint32_t frame = 0;
    /// In milliseconds. 0 or less halts the animation on this frame.
    std::int32_t duration = 100;

    friend constexpr bool operator==(AnimationStep, AnimationStep) = default;
};

/// The two that go there and back show the frame at each turning point once: 0 1 2 1 0 1 2.
enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

struct AnimationOptions {
    Direction direction = Direction::forward;
    /// How many times it runs from one end to the other before it stays on its last frame. 0 is for ever.
    std::uint32_t passes = 0;
    /// A frame is still shown at the very millisecond at which it ends, which is Tiled's rule.
    bool inclusive_ends = false;
};

class BLITLOOM_API Animation {
public:
    /// Shows frame 0 for ever, as does one with no steps.
    Animation() = default;
    explicit Animation(std::vector<AnimationStep> steps, const AnimationOptions& options = {});
    /// `count` frames from `first` on, each for `duration` milliseconds.
    Animation(std::uint32_t first, std::uint32_t count, std::int32_t duration, const AnimationOptions& options = {});

    /// The frame that shows this long after the start. Before the start, an endless animation is already going round,
    /// and any other waits on its first frame.
    [[nodiscard]] std::uint32_t frame_at(std::int64_t milliseconds) const;
    /// When it comes to rest, or nothing if it never does.
    [[nodiscard]] std::optional<std::int64_t> end() const { return end_; }
    [[nodiscard]] bool finished(std::int64_t milliseconds) const { return end_ && milliseconds >= *end_; }
    /// The milliseconds of one round, there and back if it goes both ways, or up to the frame on which it halts.
    [[nodiscard]] std::int64_t period() const { return ends_.empty() ? 0 : ends_.back(); }

    /// As they were given.
    [[nodiscard]] std::span<const AnimationStep> steps() const { return steps_; }
    [[nodiscard]] const AnimationOptions& options() const { return options_; }

private:
    friend class SpriteSheet;

    /// Adds a step in constant time, to an endless forward animation.
    void append(AnimationStep step);
    /// The step at a place in the round.
    [[nodiscard]] AnimationStep played(std::size_t place) const;

    std::vector<AnimationStep> steps_;
    AnimationOptions options_;
    /// When each step of a round ends, up to the first that never does.
    std::vector<std::int64_t> ends_;
    bool halts_ = true;
    std::optional<std::int64_t> end_ = 0;
};

} // namespace blitloom
