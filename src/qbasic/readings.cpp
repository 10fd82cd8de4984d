#include "qbasic/readings.hpp"

#include "qbasic/array_layout.hpp"
#include "qbasic/code_length.hpp"
#include "qbasic/video_memory.hpp"

#include <algorithm>
#include <cmath>

namespace blitloom::qbasic::detail {
namespace {

/// The modes from the most used to the least, with the bits of surprise at meeting each one's arrays.
struct Popularity {
    Mode mode;
    double surprise;
};
constexpr std::array<Popularity, modes.size()> popularity{{
    {Mode::screen13, 0},
    {Mode::screen12, 0},
    {Mode::screen9, 0},
    {Mode::screen7, 0},
    {Mode::screen8, 0},
    {Mode::screen1, 5},
    {Mode::screen2, 6},
    {Mode::screen11, 6},
    {Mode::tandy5, 6},
    {Mode::tandy3, 6},
    {Mode::tandy4, 5},
    {Mode::screen3, 6},
    {Mode::screen4, 6},
    {Mode::screen10, 10},
    {Mode::screen9_64k, 10},
}};

double bits_to_state(std::size_t number) {
    return std::log2(static_cast<double>(number) + 1);
}

std::size_t count_used(Bytes bytes) {
    return bytes.size() - static_cast<std::size_t>(std::ranges::count(bytes, 0));
}

std::optional<Reading> as_arrays(Bytes data, const ModeInfo& layout) {
    const ArraySet set = walk_set(data, layout);
    if (set.arrays.empty()) {
        return std::nullopt;
    }
    Reading reading;
    std::vector<PackedRow> rows;
    Size largest{};
    Size last{};
    for (const PlacedArray& array : set.arrays) {
        const std::size_t step = array_steps(array.size.width, layout).row;
        const std::size_t first = array.offset + array_header_bytes;
        for (std::size_t at = first; at + step <= std::min(array.offset + array.length, data.size()); at += step) {
            rows.push_back({&data[at], at == first ? nullptr : &data[at - step], array.size.width});
        }
        reading.bits += std::exchange(last, array.size) == array.size ? 1 : 14;
        largest = {std::max(largest.width, last.width), std::max(largest.height, last.height)};
    }
    reading.bits += (layout.planes > 1 ? planar_bits(rows, layout) : picture_bits(rows, layout)) + data_bits(set.spare);
    reading.own_colors = has_own_colors(rows, layout);

    // Programs work out the length to save, and are seldom out by more than a few elements.
    constexpr std::size_t usual_slack = 4;
    reading.exact = set.missing + set.spare.size() <= usual_slack;
    if (set.missing > 0) {
        const std::size_t step = array_steps(last.width, layout).row;
        reading.bits += data_bits(data.last((step - set.missing % step) % step));
        reading.surprise += 2 * bits_to_state(set.missing);
    } else if (!reading.exact) {
        reading.surprise += 2 + bits_to_state(set.spare.size());
    }
    if (set.arrays[0].offset > 0) {
        reading.surprise += 8 + bits_to_state(set.arrays[0].offset);
        reading.flaw = "the data does not start with an image";
    }
    if (set.missing > usual_slack + data.size() / 16 || (layout.planes == 2 && !reading.exact)) {
        reading.flaw = "the length of the data does not suit the image";
    }
    if (has_dirty_padding(rows, layout)) {
        reading.flaw = "the rows do not end as GET ends them";
    }
    if (count_used(set.spare) > count_used(data) / 4) {
        reading.flaw = "much of the data is left over";
    }

    Candidate candidate{layout.mode, {}, Content::arrays, set.arrays[0].size, set.arrays.size()};
    for (const auto [mode, surprise] : popularity) {
        if (same_layout(mode, layout.mode) && fits_screen(largest, info(mode))) {
            candidate.modes.push_back(mode);
        }
    }
    if (candidate.modes.empty()) {
        // Libraries for larger screens keep SCREEN 13's layout.
        if (layout.mode != Mode::screen13) {
            return std::nullopt;
        }
        candidate.modes = {layout.mode};
        reading.surprise += 16;
        reading.flaw = "the image is larger than the screen";
    }
    candidate.mode = candidate.modes[0];
    reading.candidate = std::move(candidate);
    return reading;
}

/// Takes the data for the rows of a screen, from `start` bytes into it.
Reading measure_screen(Bytes data, std::size_t start, const ModeInfo& mode) {
    const std::size_t step = plane_bytes(mode.screen.width, mode);
    std::vector<PackedRow> rows;
    std::vector<std::uint8_t> outside(data.begin(), data.end());
    for (std::int32_t y = 0; y < mode.screen.height; ++y) {
        const std::size_t address = row_address(y, mode);
        if (address >= start && address - start + step <= data.size()) {
            rows.push_back({&data[address - start], rows.empty() ? nullptr : rows.back().bytes, mode.screen.width});
            std::fill_n(&outside[address - start], step, 0);
        }
    }
    const ModeInfo plane{.bits = mode.bits, .planes = 1};
    const bool planar = mode.bits == 1 && mode.banks == 1;
    return {.bits = (planar ? planar_bits(rows, plane) : picture_bits(rows, plane)) + data_bits(outside),
            .own_colors = has_own_colors(rows, plane)};
}

/// Whether the length is that of a whole screen, give or take the rounding that programs do.
bool is_whole_screen(std::size_t length, const ModeInfo& mode) {
    return length + 1 >= screen_bytes(mode) && length <= screen_bytes(mode) + screen_bytes(mode) / 24;
}

bool same_screen(const ModeInfo& a, const ModeInfo& b) {
    return a.bits == b.bits && a.screen == b.screen && a.banks == b.banks;
}

std::optional<Reading> as_screen(const Bsave& memory, const ModeInfo& mode) {
    const std::optional<std::size_t> offset = screen_offset(memory, mode);
    const std::size_t start = offset.value_or(0);
    const std::size_t length = memory.data.size();
    const std::size_t step = plane_bytes(mode.screen.width, mode);
    const bool whole = is_whole_screen(start + length, mode);
    // Outside video memory, it would be a buffer that a game drew in, or the PCjr's screen in ordinary memory.
    if (length < step || (!offset && (!whole || (mode.mode != Mode::screen13 && mode.banks == 1)))) {
        return std::nullopt;
    }
    Reading reading = measure_screen(memory.data, start, mode);
    reading.candidate = {mode.mode, {}, Content::screen, mode.screen, 1};
    for (const auto [other, surprise] : popularity) {
        if (same_screen(info(other), mode)) {
            reading.candidate->modes.push_back(other);
        }
    }
    if (mode.mode == Mode::screen13) {
        const std::size_t rows = (start % step + std::min(length, screen_bytes(mode) - start)) / step;
        reading.candidate->size.height = static_cast<std::int32_t>(rows);
    } else if (mode.banks == 1) {
        reading.flaw = "it has one bit a pixel, and may be one of several planes (see --planes)";
    }
    reading.exact = offset && (whole || length % step == 0);
    reading.surprise = (offset ? 0 : 12) + (whole ? 0 : 10);
    if (start + length <= static_cast<std::size_t>(mode.banks - 1) * bank_bytes && mode.banks > 2) {
        reading.surprise += 10;
        reading.flaw = "it holds only a part of the screen";
    }
    if (!offset) {
        reading.flaw = "it was not saved from video memory";
    }
    return reading;
}

/// The bytes at even places, or at odd ones.
std::vector<std::uint8_t> every_other(Bytes data, std::size_t first) {
    std::vector<std::uint8_t> half;
    for (std::size_t at = first; at < data.size(); at += 2) {
        half.push_back(data[at]);
    }
    return half;
}

/// The screens at B000 and B800 that we do not read, so that they are not taken for others. Both interleave two kinds
/// of byte: characters and their colours, or the two planes of the Tandy's SCREEN 6.
void add_foreign_screens(const Bsave& memory, std::vector<Reading>& readings) {
    if (memory.segment < 0xb000 || memory.segment >= 0xc000) {
        return;
    }
    constexpr ModeInfo text{.screen = {80, 103}, .bits = 8, .planes = 1, .banks = 1};
    if (memory.data.size() <= 2 * bank_bytes) {
        readings.push_back({.other = "a text screen",
                            .bits = measure_screen(every_other(memory.data, 0), 0, text).bits +
                                    measure_screen(every_other(memory.data, 1), 0, text).bits,
                            .exact = true});
    }
    const ModeInfo& same_rows = info(Mode::tandy5);
    if (memory.data.size() >= screen_bytes(same_rows)) {
        const std::size_t step = plane_bytes(same_rows.screen.width, same_rows);
        std::vector<std::uint8_t> planar(step * static_cast<std::size_t>(same_rows.screen.height));
        std::vector<std::uint8_t> outside = memory.data;
        std::vector<PackedRow> rows;
        for (std::int32_t y = 0; y < same_rows.screen.height; ++y) {
            std::uint8_t* row = &planar[static_cast<std::size_t>(y) * step];
            for (std::size_t i = 0; i < step; ++i) {
                row[i / 2 + i % 2 * (step / 2)] = std::exchange(outside[row_address(y, same_rows) + i], 0);
            }
            rows.push_back({row, y == 0 ? nullptr : row - step, 640});
        }
        readings.push_back({.other = "a screen of the Tandy's SCREEN 6, which cannot be read",
                            .bits = picture_bits(rows, {.bits = 1, .planes = 2}) + data_bits(outside),
                            .exact = true});
    }
}

/// Some games keep a few words of their own, such as a position, before an array. Those can pass for a header.
void add_shifted_arrays(Bytes data, std::vector<Reading>& readings) {
    constexpr std::size_t longest_prefix = 12;
    for (std::size_t skip = 2; skip <= longest_prefix && skip + array_header_bytes < data.size(); skip += 2) {
        for (const Mode mode : {Mode::screen13, Mode::screen12}) {
            const std::optional<Size> size = read_array_header(data.subspan(skip), info(mode));
            if (!size || !fits_screen(*size, info(mode)) || array_bytes(*size, mode) < data.size() / 8) {
                continue;
            }
            if (const std::optional<Reading> shifted = as_arrays(data.subspan(skip), info(mode))) {
                readings.push_back({.other = "other values and then an image: try --skip " + std::to_string(skip),
                                    .bits = shifted->bits + 5.0 * static_cast<double>(skip),
                                    .surprise = shifted->surprise + 8,
                                    .flaw = shifted->flaw});
            }
        }
    }
}

} // namespace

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
