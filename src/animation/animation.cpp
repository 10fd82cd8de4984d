#include <blitloom/animation.hpp>

#include <algorithm>
#include <limits>

namespace blitloom {
namespace {

bool goes_both_ways(Direction direction) {
    return direction == Direction::ping_pong || direction == Direction::ping_pong_reverse;
}

std::vector<AnimationStep> even_steps(std::uint32_t first, std::uint32_t count, std::int32_t duration) {
    std::vector<AnimationStep> steps(count);
    for (AnimationStep& step : steps) {
        step = {first++, duration};
    }
    return steps;
}

/// rounds * period + rest, or the end of int64.
std::int64_t time_of(std::int64_t rounds, std::int64_t period, std::int64_t rest) {
    constexpr std::int64_t longest = std::numeric_limits<std::int64_t>::max();
    return rounds > (longest - rest) / period ? longest : rounds * period + rest;
}

} // namespace

Animation::Animation(std::uint32_t first, std::uint32_t count, std::int32_t duration, const AnimationOptions& options)
    : Animation(even_steps(first, count, duration), options) {}

Animation::Animation(std::vector<AnimationStep> steps, const AnimationOptions& options)
    : steps_(std::move(steps)), options_(options) {
    const std::size_t count = steps_.size();
    const bool both_ways = goes_both_ways(options.direction) && count > 1;
    const std::size_t round = both_ways ? 2 * count - 2 : count;
    while (ends_.size() < round && played(ends_.size()).duration > 0) {
        ends_.push_back(period() + played(ends_.size()).duration);
    }
    halts_ = ends_.size() < round || round == 0;

    if (halts_) {
        end_ = period();
    } else if (options.passes == 0) {
        end_.reset();
    } else if (both_ways) {
        // It stops at the far end after an odd number of passes, and back on its first frame after an even number.
        end_ = time_of(options.passes / 2, period(), options.passes % 2 == 1 ? ends_[count - 1] : ends_[0]);
    } else {
        end_ = time_of(options.passes, period(), 0);
    }
}

void Animation::append(AnimationStep step) {
    halts_ = ends_.size() < steps_.size() || step.duration <= 0;
    steps_.push_back(step);
    if (!halts_) {
        ends_.push_back(period() + step.duration);
    }
    end_ = halts_ ? std::optional(period()) : std::nullopt;
}

AnimationStep Animation::played(std::size_t place) const {
    const std::size_t last = steps_.size() - 1;
    const std::size_t outward = place <= last ? place : 2 * last - place;
    const bool from_the_end =
        options_.direction == Direction::reverse || options_.direction == Direction::ping_pong_reverse;
    return steps_[from_the_end ? last - outward : outward];
}

std::uint32_t Animation::frame_at(std::int64_t milliseconds) const {
    if (steps_.empty()) {
        return 0;
    }
    const std::int64_t late = options_.inclusive_ends && milliseconds != 0 ? 1 : 0;
    std::int64_t time = 0;
    if (!end_) {
        time = milliseconds % period() - late;
        time += time < 0 ? period() : 0;
    } else if (milliseconds > 0) {
        time = halts_ ? milliseconds - late : std::min(milliseconds - late, *end_ - 1) % period();
    }
    return played(static_cast<std::size_t>(std::upper_bound(ends_.begin(), ends_.end(), time) - ends_.begin())).frame;
}

} // namespace blitloom
