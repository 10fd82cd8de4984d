// A file's data, taken for GET arrays.
#include "qbasic/readings.hpp"

#include "qbasic/array_layout.hpp"
#include "qbasic/code_length.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace blitloom::qbasic::detail {
namespace {

/// Programs work out the length to save, and are seldom out by more than a few elements.
constexpr std::size_t usual_slack = 4;

double bits_to_state(std::size_t number) {
    return std::log2(static_cast<double>(number) + 1);
}

std::vector<PackedRow> rows_of(const ArraySet& set, Bytes data, const ModeInfo& layout) {
    std::vector<PackedRow> rows;
    for (const PlacedArray& array : set.arrays) {
        const std::size_t step = array_steps(array.size.width, layout).row;
        const std::size_t first = array.offset + array_header_bytes;
        for (std::size_t at = first; at + step <= std::min(array.offset + array.length, data.size()); at += step) {
            rows.push_back({&data[at], at == first ? nullptr : &data[at - step], array.size.width});
        }
    }
    return rows;
}

/// Whether every second byte is 0, as in a level map of small INTEGERs.
bool is_list_of_integers(Bytes data) {
    std::array<std::size_t, 2> used{};
    for (std::size_t at = array_header_bytes; at < data.size(); ++at) {
        used[at % 2] += data[at] != 0 ? 1U : 0U;
    }
    return used[0] >= 16 && used[1] <= used[0] / 64;
}

std::string_view flaw_of(const ArraySet& set, std::span<const PackedRow> rows, Bytes data, const ModeInfo& layout) {
    if (count_used(set.spare) > count_used(data) / 4) {
        return "much of the data is left over";
    }
    if (has_dirty_padding(rows, layout)) {
        return "the rows do not end as GET ends them";
    }
    if (set.missing > usual_slack + data.size() / 16 ||
        (layout.planes == 2 && set.missing + set.spare.size() > usual_slack)) {
        return "the length of the data does not suit the image";
    }
    if (set.arrays[0].offset > 0) {
        return "the data does not start with an image";
    }
    return is_list_of_integers(data) ? "it looks like a list of INTEGERs" : "";
}

} // namespace

std::optional<Reading> as_arrays(Bytes data, const ModeInfo& layout) {
    const ArraySet set = walk_set(data, layout);
    if (set.arrays.empty()) {
        return std::nullopt;
    }
    Reading reading;
    Size largest{};
    Size last{};
    for (const PlacedArray& array : set.arrays) {
        reading.bits += std::exchange(last, array.size) == array.size ? 1 : 14;
        largest = {std::max(largest.width, last.width), std::max(largest.height, last.height)};
    }
    Candidate candidate{layout.mode, {}, Content::arrays, set.arrays[0].size, set.arrays.size()};
    for (const auto [mode, surprise] : popularity) {
        if (same_layout(mode, layout.mode) && fits_screen(largest, info(mode))) {
            candidate.modes.push_back(mode);
        }
    }
    // Libraries for larger screens keep SCREEN 13's layout.
    if (candidate.modes.empty() && layout.mode != Mode::screen13) {
        return std::nullopt;
    }

    const std::vector<PackedRow> rows = rows_of(set, data, layout);
    reading.bits += (layout.planes > 1 ? planar_bits(rows, layout) : picture_bits(rows, layout)) + data_bits(set.spare);
    reading.own_colors = has_own_colors(rows, layout);
    reading.flaw = flaw_of(set, rows, data, layout);
    reading.has_junk = count_used(set.spare) > usual_slack;
    reading.exact = set.missing + set.spare.size() <= usual_slack;
    if (set.missing > 0) {
        const std::size_t step = array_steps(last.width, layout).row;
        reading.bits += data_bits(data.last((step - set.missing % step) % step));
        reading.surprise += 2 * bits_to_state(set.missing);
    } else if (!reading.exact) {
        reading.surprise += 2 + bits_to_state(set.spare.size());
    }
    reading.surprise += set.arrays[0].offset > 0 ? 8 + bits_to_state(set.arrays[0].offset) : 0;
    if (candidate.modes.empty()) {
        candidate.modes = {layout.mode};
        reading.surprise += 16;
        reading.flaw = "the image is larger than the screen";
    }
    candidate.mode = candidate.modes[0];
    reading.candidate = std::move(candidate);
    return reading;
}

void add_foreign_arrays(Bytes data, std::vector<Reading>& readings) {
    const ModeInfo& planar = info(Mode::screen12);
    const ArraySet set = walk_set(data, planar);
    if (set.arrays.empty()) {
        return;
    }
    std::vector<PackedRow> rows = rows_of(set, data, planar);
    for (PackedRow& row : rows) {
        row.width = static_cast<std::int32_t>(8 * plane_bytes(row.width, planar));
    }
    readings.push_back({.other = "an image of another program, with two pixels in each byte and no planes",
                        .bits = picture_bits(rows, info(Mode::tandy5)) + data_bits(set.spare),
                        .surprise = 24});
}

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

} // namespace blitloom::qbasic::detail
