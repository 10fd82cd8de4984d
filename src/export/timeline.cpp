#include "export/timeline.hpp"

#include "encoders/file_writer.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace blitloom::io {
namespace {

constexpr int default_frame_duration = 100;
constexpr int default_pan_frames = 50;
/// Animations that would take longer than this to fall back into step are not waited for.
constexpr std::int64_t longest_common_loop = 10'000;
constexpr std::size_t most_changes = 1000;
/// A tile's frame lasts up to and including its end, so what is seen from a time on is there a millisecond later.
constexpr std::int64_t lead = 1;

/// When a tile's picture changes, from the start of its animation.
struct Schedule {
    std::vector<std::int64_t> changes;
    bool halts = false;

    friend bool operator<(const Schedule& a, const Schedule& b) {
        return a.halts != b.halts ? b.halts : std::ranges::lexicographical_compare(a.changes, b.changes);
    }
};

std::set<Schedule> schedules_of(const Map& map) {
    std::set<Schedule> schedules;
    for (const std::span<const AnimationFrame> frames : map.animations()) {
        Schedule schedule;
        std::int64_t time = 0;
        for (const AnimationFrame& frame : frames) {
            schedule.halts = schedule.halts || frame.duration <= 0;
            if (!schedule.halts) {
                schedule.changes.push_back(time += frame.duration);
            }
        }
        if (frames.size() > 1 && !schedule.changes.empty()) {
            schedules.insert(std::move(schedule));
        }
    }
    return schedules;
}

/// Long enough to show each animation whole, and if possible to end where all of them start again.
std::int64_t loop_length(const std::set<Schedule>& schedules) {
    std::int64_t longest = 1;
    std::int64_t common = 1;
    for (const Schedule& schedule : schedules) {
        const std::int64_t length = schedule.changes.back();
        longest = std::max(longest, length + (schedule.halts ? default_frame_duration : 0));
        if (!schedule.halts && common <= longest_common_loop) {
            common = length > longest_common_loop ? length : std::lcm(common, length);
        }
    }
    return common > longest_common_loop ? longest : (longest + common - 1) / common * common;
}

/// The first changes that come after `start` and before `end`, and `end` or the change that was one too many.
std::set<std::int64_t> changes_between(const std::set<Schedule>& schedules, std::int64_t start, std::int64_t end) {
    std::set<std::int64_t> times{end};
    for (const Schedule& schedule : schedules) {
        const std::int64_t length = schedule.changes.back();
        std::int64_t round = schedule.halts ? 0 : start / length * length;
        do {
            for (const std::int64_t change : schedule.changes) {
                if (round + change > start && round + change < *times.rbegin()) {
                    times.insert(round + change);
                }
                if (times.size() > most_changes) {
                    times.erase(*times.rbegin());
                }
            }
            round += length;
        } while (!schedule.halts && round < *times.rbegin());
    }
    return times;
}

/// A frame for each change in one loop. Changes that follow each other sooner than `shortest` share a frame, which
/// shows the last of them, so the loop keeps its length.
std::vector<Moment> changes_in_loop(const std::set<Schedule>& schedules, std::int64_t start, std::int64_t shortest) {
    std::vector<Moment> moments;
    std::int64_t time = start;
    for (const std::int64_t next : changes_between(schedules, start, start + loop_length(schedules))) {
        if (moments.empty() || moments.back().duration >= shortest) {
            moments.emplace_back();
        }
        moments.back() = {time + lead, moments.back().duration + next - time};
        time = next;
    }
    if (moments.size() > 1 && moments.back().duration < shortest) {
        moments[moments.size() - 2].duration += moments.back().duration;
        moments.pop_back();
    }
    moments.back().duration = std::max(moments.back().duration, shortest);
    return moments;
}

} // namespace

std::vector<Moment> timeline(const Map& map, const ExportOptions& options, ImageFormat format) {
    const std::int64_t shortest = shortest_delay(format);
    std::int64_t step = options.frame_duration.value_or(default_frame_duration);
    std::int64_t count = std::max(options.frames, 1);
    if (options.animate && options.frames == 0 && options.pan != Point{}) {
        count = default_pan_frames;
    } else if (options.animate && options.frames == 0) {
        const std::set<Schedule> schedules = schedules_of(map);
        if (!options.frame_duration && !schedules.empty()) {
            return changes_in_loop(schedules, options.time, shortest);
        }
        step = std::max(step, shortest);
        count = std::clamp<std::int64_t>((loop_length(schedules) + step - 1) / step, 1, most_changes);
    }
    const std::int64_t start = options.time + (options.animate ? lead : 0);
    const std::int64_t steps = std::max<std::int64_t>(count - 1, 1);
    std::vector<Moment> moments;
    for (std::int64_t i = 0; i < count; ++i) {
        moments.push_back(
            {start + i * step, std::max(step, shortest), {options.pan.x * i / steps, options.pan.y * i / steps}});
    }
    return moments;
}

} // namespace blitloom::io
