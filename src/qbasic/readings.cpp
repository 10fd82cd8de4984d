#include "qbasic/readings.hpp"

#include "qbasic/code_length.hpp"
#include "qbasic/video_memory.hpp"

#include <algorithm>

namespace blitloom::qbasic::detail {

std::vector<Reading> readings_of(const Bsave& memory) {
    std::vector<Reading> readings;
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
    const auto is_array = [](const Reading& reading) {
        return reading.candidate->content == Content::arrays && reading.flaw.empty();
    };
    if (std::ranges::none_of(readings, [&](const Reading& reading) { return is_array(reading) && reading.exact; })) {
        add_shifted_arrays(memory.data, readings);
    } else if (memory.segment < info(Mode::screen13).segment || memory.segment >= 0xc000) {
        // A GET of the whole screen is as long as a buffer for it, and much alike.
        std::erase_if(readings, [](const Reading& reading) { return reading.candidate->content == Content::screen; });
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
