// A file's data, taken for GET arrays.
#include "qbasic/guess/readings.hpp"

#include "qbasic/array_scan.hpp"
#include "qbasic/guess/code_length.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace blitloom::qbasic::detail {
namespace {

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

void find_flaw(const ArraySet& set, std::span<const PackedRow> rows, Bytes data, const Remainder& remainder,
               const ModeInfo& layout, Reading& reading) {
    const bool is_a_set = set.arrays.size() >= 3;
    // What is left in a slot after its image is often stale pixels, and as much as the image itself.
    if (count_used(remainder.bytes) > count_used(data) * (set.in_slots ? 2 : 1) / 4) {
        reading.flaw = "much of the data is left over";
    } else if (has_dirty_padding(rows, layout)) {
        reading.flaw = "the rows do not end as GET ends them";
    } else if (is_list_of_integers(data.subspan(array_header_bytes))) {
        reading.flaw = "it looks like a list of INTEGERs";
    } else if (set.missing > usual_slack + data.size() / 16 ||
               (layout.planes == 2 && set.missing + set.spare.size() > usual_slack)) {
        reading.flaw = "the length of the data does not suit the image";
        reading.flaw_is_slight = layout.planes != 2;
    } else if (set.arrays[0].offset > 0 && !set.scattered && !is_a_set) {
        reading.flaw = "the data does not start with an image";
    } else if (layout.bits == 8 && has_checkered_halves(rows)) {
        reading.flaw = "it looks like a checkerboard of narrower pixels";
        reading.flaw_is_slight = true;
    } else if (set.scattered && !set.in_slots && layout.bits != 8 && layout.planes != 4) {
        reading.flaw = "its images are scattered, and of a rare mode";
        reading.flaw_is_slight = true;
    }
}

/// Whether the last array ends where the data does, or where nothing but zeros is left.
bool ends_exactly(const ArraySet& set, Bytes data, const Remainder& remainder, const ModeInfo& layout) {
    const PlacedArray& last = set.arrays.back();
    if (set.missing + remainder.bytes.size() <= usual_slack) {
        return true;
    }
    return set.missing == 0 && count_used(remainder.bytes) == 0 && last.size.height >= 8 &&
           count_used(data.first(last.end()).last(array_steps(last.size.width, layout).row)) > 0;
}

} // namespace

std::optional<Reading> as_arrays(Bytes data, const ModeInfo& layout) {
    const ArraySet set = find_arrays(data, layout);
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
    const Remainder remainder = remainder_of(data, set, layout);
    reading.bits +=
        (layout.planes > 1 ? planar_bits(rows, layout) : picture_bits(rows, layout)) + data_bits(remainder.bytes);
    reading.own_colors = has_own_colors(rows, layout);
    find_flaw(set, rows, data, remainder, layout, reading);
    if (set.scattered && !reading.flaw.empty() && !reading.flaw_is_slight && layout.colors() < 16) {
        // With so few colours, a search finds something in nearly any bytes.
        return std::nullopt;
    }
    reading.has_junk = count_used(remainder.bytes) > usual_slack;
    reading.exact = set.in_slots || ends_exactly(set, data, remainder, layout);
    if (set.missing > 0) {
        const std::size_t step = array_steps(last.width, layout).row;
        reading.bits += data_bits(data.last((step - set.missing % step) % step));
        reading.surprise += 2 * bits_to_state(set.missing);
    } else if (set.spare.size() > usual_slack) {
        reading.surprise += 2 + bits_to_state(set.spare.size());
    }
    reading.surprise += set.arrays[0].offset > 0 ? 8 + bits_to_state(set.arrays[0].offset) : 0;
    reading.surprise += set.scattered && !set.in_slots ? 8.0 * static_cast<double>(set.arrays.size()) : 0;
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

} // namespace blitloom::qbasic::detail
