#include "export/timeline.hpp"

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

/// When a tile's picture changes, from the start of its animation.
struct Rhythm {
    std::vector<std::int64_t> changes;
    bool halts = false;

    friend bool operator<(const Rhythm& a, const Rhythm& b) {
        return a.halts != b.halts ? b.halts : std::ranges::lexicographical_compare(a.changes, b.changes);
    }
};

std::set<Rhythm> rhythms_of(const Map& map) {
    std::set<Rhythm> rhythms;
    for (const std::span<const AnimationFrame> frames : map.animations()) {
        Rhythm rhythm;
        std::int64_t time = 0;
        for (const AnimationFrame& frame : frames) {
            rhythm.halts = rhythm.halts || frame.duration <= 0;
            if (!rhythm.halts) {
                rhythm.changes.push_back(time += frame.duration);
            }
        }
        if (frames.size() > 1 && !rhythm.changes.empty()) {
            rhythms.insert(std::move(rhythm));
        }
    }
    return rhythms;
}

/// Long enough to show each animation whole, and if possible to end where all of them start again.
std::int64_t loop_length(const std::set<Rhythm>& rhythms) {
    std::int64_t longest = 1;
    std::int64_t common = 1;
    for (const Rhythm& rhythm : rhythms) {
        const std::int64_t length = rhythm.changes.back();
        longest = std::max(longest, length + (rhythm.halts ? default_frame_duration : 0));
        if (!rhythm.halts && common <= longest_common_loop) {
            common = length > longest_common_loop ? length : std::lcm(common, length);
        }
    }
    return common > longest_common_loop ? longest : (longest + common - 1) / common * common;
}

/// The first changes that come after `start` and before `end`, and `end` or the change that was one too many.
std::set<std::int64_t> changes_between(const std::set<Rhythm>& rhythms, std::int64_t start, std::int64_t end) {
    std::set<std::int64_t> times{end};
    for (const Rhythm& rhythm : rhythms) {
        const std::int64_t length = rhythm.changes.back();
        std::int64_t round = rhythm.halts ? 0 : start / length * length;
        do {
            for (const std::int64_t change : rhythm.changes) {
                if (round + change > start && round + change < *times.rbegin()) {
                    times.insert(round + change);
                }
                if (times.size() > most_changes) {
                    times.erase(*times.rbegin());
                }
            }
            round += length;
        } while (!rhythm.halts && round < *times.rbegin());
    }
    return times;
}

} // namespace

std::vector<Moment> timeline(const Map& map, const ExportOptions& options) {
    const std::int64_t step = options.frame_duration.value_or(default_frame_duration);
    // A tile's frame lasts up to and including its end, so what is seen from a time on is there a millisecond later.
    const std::int64_t lead = options.animate ? 1 : 0;
    std::int64_t count = std::max(options.frames, 1);
    std::vector<Moment> moments;
    if (options.animate && options.frames == 0 && options.pan != Point{}) {
        count = default_pan_frames;
    } else if (options.animate && options.frames == 0) {
        const std::set<Rhythm> rhythms = rhythms_of(map);
        const std::int64_t length = loop_length(rhythms);
        if (!options.frame_duration && !rhythms.empty()) {
            std::int64_t time = options.time;
            for (const std::int64_t next : changes_between(rhythms, time, time + length)) {
                moments.push_back({time + lead, next - time});
                time = next;
            }
            return moments;
        }
        count = std::clamp<std::int64_t>(step > 0 ? (length + step - 1) / step : 1, 1, most_changes);
    }
    const std::int64_t steps = std::max<std::int64_t>(count - 1, 1);
    for (std::int64_t i = 0; i < count; ++i) {
        moments.push_back(
            {options.time + i * step + lead, step, {options.pan.x * i / steps, options.pan.y * i / steps}});
    }
    return moments;
}

} // namespace blitloom::io
