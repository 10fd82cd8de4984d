#include "qbasic/guess/readings.hpp"

#include "qbasic/guess/code_length.hpp"
#include "qbasic/video_memory.hpp"

#include <algorithm>

namespace blitloom::qbasic::detail {
namespace {

bool is_video_memory(const Bsave& memory) {
    return memory.segment >= info(Mode::screen13).segment && memory.segment < 0xc000;
}

bool is_screen(const Reading& reading) {
    return reading.candidate && reading.candidate->content == Content::screen;
}

} // namespace

std::vector<Reading> readings_of(const Bsave& memory) {
    std::vector<Reading> readings;
    if (memory.data.size() > max_bsave_bytes + 1) {
        return {{.other = "data of another kind"}};
    }
    for (const auto* entry = popularity.begin(); entry != popularity.end(); ++entry) {
        const ModeInfo& mode = info(entry->mode);
        const auto earlier = std::span(popularity.begin(), entry);
        if (std::ranges::none_of(earlier, [&](Popularity other) { return same_layout(other.mode, mode.mode); })) {
            if (std::optional<Reading> reading = as_arrays(memory.data, mode)) {
                reading->surprise += entry->surprise;
                readings.push_back(std::move(*reading));
            }
        }
        if (std::ranges::none_of(earlier, [&](Popularity other) { return same_screen(info(other.mode), mode); })) {
            if (std::optional<Reading> reading = as_screen(memory, mode)) {
                readings.push_back(std::move(*reading));
            }
        }
    }
    const auto is_exact_array = [](const Reading& reading) {
        return reading.candidate->content == Content::arrays && reading.flaw.empty() && reading.exact;
    };
    if (!is_video_memory(memory) && std::ranges::any_of(readings, is_exact_array)) {
        // A GET of the whole screen is as long as a buffer for it, and much alike.
        std::erase_if(readings, is_screen);
    }
    if (screen_offset(memory, info(Mode::screen13)) && std::ranges::any_of(readings, is_screen)) {
        // Nothing but pictures is kept at A000, however much like noise they are.
        std::erase_if(readings,
                      [&](const Reading& reading) { return !is_screen(reading) && !is_exact_array(reading); });
        std::ranges::stable_sort(readings, {}, &Reading::cost);
        return readings;
    }
    add_foreign_screens(memory, readings);
    add_foreign_arrays(memory.data, readings);
    // Noisy art codes little better as a picture than as a list, so an exact fit is taken on trust up to a point.
    const bool fits =
        std::ranges::any_of(readings, [](const Reading& reading) { return reading.exact && reading.flaw.empty(); });
    readings.push_back(
        {.other = "data of another kind", .bits = data_bits(memory.data) * (fits ? 1.25 : 0.9), .surprise = 24});
    std::ranges::stable_sort(readings, {}, &Reading::cost);
    return readings;
}

Content likely_content(const Bsave& memory, const ModeInfo& mode) {
    const bool from_screen = screen_offset(memory, mode).has_value();
    if (!from_screen && !is_whole_screen(memory.data.size(), mode)) {
        return Content::arrays;
    }
    const std::optional<Reading> arrays = as_arrays(memory.data, mode);
    const std::optional<Reading> screen = as_screen(memory, mode);
    if (!arrays || !screen) {
        return screen ? Content::screen : Content::arrays;
    }
    if (!arrays->flaw.empty() && from_screen) {
        return Content::screen;
    }
    return (arrays->flaw.empty() && !from_screen) || arrays->cost() < screen->cost() ? Content::arrays
                                                                                     : Content::screen;
}

} // namespace blitloom::qbasic::detail
