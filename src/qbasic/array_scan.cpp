#include "qbasic/array_scan.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>

namespace blitloom::qbasic::detail {
namespace {

/// The bits of evidence that make a possible array convincing.
constexpr int convincing = 16;
/// At most this many places of each possible array are examined, which bounds the time of a search.
constexpr std::size_t sample_size = 768;

/// An odd step, so that a sample meets every plane and column.
std::size_t sample_step(std::size_t count) {
    return count / sample_size | 1U;
}

struct Possible {
    PlacedArray array;
    int evidence = 0;
    /// Its bytes that are not 0.
    int used = 0;
};

/// GET clears the bits after the last pixel of a row. Returns how many of those could have been set by chance and are
/// not, or nothing if one is.
std::optional<int> padding_evidence(Bytes rows, Size size, const ModeInfo& mode) {
    const int padding = -(size.width * mode.bits) & 7;
    const Steps steps = array_steps(size.width, mode);
    int bits = 0;
    std::uint8_t last = 0;
    for (std::size_t at = steps.plane - 1; padding > 0 && at < rows.size();
         at += steps.plane * sample_step(rows.size() / steps.plane)) {
        if ((rows[at] & ((1 << padding) - 1)) != 0) {
            return std::nullopt;
        }
        const bool repeats = rows[at] == last || (at >= steps.row && rows[at] == rows[at - steps.row]);
        bits += rows[at] != 0 && !repeats ? padding : 0;
        last = rows[at];
    }
    return bits / 2;
}

/// In a picture, a byte is more like the one above it than like those beside that one or, in a narrow picture, far
/// away. This is a sign test of each, and the weakest counts.
int row_evidence(Bytes rows, Size size, const ModeInfo& mode) {
    const Steps steps = array_steps(size.width, mode);
    const auto distance = [&](std::uint8_t a, std::uint8_t b) {
        return mode.bits == 8 ? std::abs(a - b) : std::popcount(static_cast<unsigned>(a ^ b));
    };
    const std::size_t far = std::max<std::size_t>(rows.size() / steps.row / 2, 2) * steps.row;
    int weakest = INT32_MAX;
    for (const std::size_t other : {far, steps.row - 1, steps.row + 1}) {
        if (other == far ? steps.plane > 3 : steps.plane == 1) {
            continue;
        }
        int lead = 0;
        int trials = 1;
        for (std::size_t at = steps.row; at < rows.size(); at += sample_step(rows.size())) {
            const int gain = distance(rows[at], rows[(at + rows.size() - other % rows.size()) % rows.size()]) -
                             distance(rows[at], rows[at - steps.row]);
            lead += gain > 0 ? 1 : gain < 0 ? -1 : 0;
            trials += gain != 0 ? 1 : 0;
        }
        weakest = std::min(weakest, lead * std::abs(lead) * 3 / (4 * trials));
    }
    return std::max(weakest, -8);
}

/// Programs leave zeros around their arrays, or put a palette of 768, 1024 or 1536 bytes first.
int edge_evidence(Bytes data, const PlacedArray& array, const ModeInfo& mode) {
    const Bytes after = data.subspan(array.end());
    const bool starts_well = array.offset <= 16 || read_word(data, array.offset - 2) == 0;
    const bool after_palette = array.offset == 768 || array.offset == 1024 || array.offset == 1536;
    const bool ends_well = after.size() >= 4 && count_used(after.first(4)) == 0 &&
                           count_used(data.first(array.end()).last(array_steps(array.size.width, mode).row)) > 0;
    return (starts_well ? 4 : 0) + (after_palette ? 8 : 0) + (after.size() <= 4 ? 10 : ends_well ? 6 : 0);
}

std::vector<Possible> possible_arrays(Bytes data, const ModeInfo& mode) {
    std::vector<int> used_before(data.size() + 1);
    for (std::size_t at = 0; at < data.size(); ++at) {
        used_before[at + 1] = used_before[at] + (data[at] != 0 ? 1 : 0);
    }
    std::vector<Possible> all;
    for (std::size_t at = 0; at + array_header_bytes < data.size(); at += 2) {
        const std::optional<Size> size = read_array_header(data.subspan(at), mode);
        if (!size || !fits_some_screen(*size, mode) || array_bytes(*size, mode.mode) > data.size() - at) {
            continue;
        }
        const PlacedArray array{at, array_bytes(*size, mode.mode), *size};
        const Bytes rows = data.subspan(at + array_header_bytes, array.length - array_header_bytes);
        const std::optional<int> padding = padding_evidence(rows, *size, mode);
        if (!padding) {
            continue;
        }
        const int used = used_before[array.end()] - used_before[at];
        // Two values and then zeros are more often just that, as are small numbers among others.
        const bool slight = used <= 6 || size->height < 3 || size->width < 2;
        // A large picture, on the other hand, has plenty to show for itself.
        const int own = is_list_of_integers(rows.first(std::min(rows.size(), sample_size)))
                            ? -convincing - 8
                            : *padding + row_evidence(rows, *size, mode);
        const bool empty_claim = used > 1024 && own < 4 && at > 0;
        all.push_back({array,
                       own + edge_evidence(data, array, mode) -
                           (slight        ? 8
                            : empty_claim ? convincing
                                          : 0),
                       used});
    }
    return all;
}

/// Frames and tiles share a size, and an array often follows the last with nothing but zeros between.
void add_set_evidence(Bytes data, std::vector<Possible>& all) {
    std::map<std::pair<int, int>, int> of_size;
    for (const Possible& one : all) {
        ++of_size[{one.array.size.width, one.array.size.height}];
    }
    std::vector<std::size_t> next_used(data.size() + 2, data.size());
    for (std::size_t at = data.size(); at-- > 0;) {
        next_used[at] = data[at] != 0 ? at - at % 2 : next_used[at + 1];
    }
    std::vector<bool> follows(data.size() + 1);
    follows[next_used[0]] = true;
    for (Possible& one : all) {
        one.evidence += of_size[{one.array.size.width, one.array.size.height}] > 1 ? 8 : 0;
        one.evidence += follows[one.array.offset] ? convincing : 0;
        if (one.evidence >= convincing) {
            follows[next_used[one.array.end() + one.array.end() % 2]] = true;
        }
    }
}

/// The convincing arrays, with no overlap, that have the most evidence and explain the most bytes.
std::vector<PlacedArray> best_set(std::span<const Possible> all) {
    const auto first_from = [&](std::size_t offset) {
        const auto starts_before = [&](const Possible& one) { return one.array.offset < offset; };
        return static_cast<std::size_t>(std::ranges::partition_point(all, starts_before) - all.begin());
    };
    // The highest total among the arrays from each one on.
    std::vector<std::int64_t> total(all.size() + 1);
    for (std::size_t i = all.size(); i-- > 0;) {
        const std::int64_t with = all[i].evidence + 2 * all[i].used + total[first_from(all[i].array.end())];
        total[i] = std::max(all[i].evidence >= convincing ? with : 0, total[i + 1]);
    }
    std::vector<PlacedArray> arrays;
    for (std::size_t i = 0; i < all.size();) {
        if (total[i] > total[i + 1]) {
            arrays.push_back(all[i].array);
            i = first_from(all[i].array.end());
        } else {
            ++i;
        }
    }
    return arrays;
}

struct Slots {
    std::size_t size = 0;
    /// The offset of one of them.
    std::size_t anchor = 0;
    /// The offsets of the first and the last array in one.
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;
    /// Whether there are many, and nearly all are filled. Any other array among them is then only stale bytes.
    bool strict = false;

    [[nodiscard]] bool holds(const PlacedArray& array) const {
        return array.offset % size == anchor && array.length <= size;
    }
};

/// The spacing that the chosen arrays keep most often, if half of them do or it proves to be strict.
std::optional<Slots> find_slots(std::span<const PlacedArray> arrays, std::span<const Possible> all) {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> votes;
    for (std::size_t i = 1; i < arrays.size(); ++i) {
        const std::size_t size = arrays[i].offset - arrays[i - 1].offset;
        ++votes[{size, arrays[i].offset % size}];
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    if (most == votes.end() || most->second < 2) {
        return std::nullopt;
    }
    Slots slots{most->first.first, most->first.second};
    std::size_t filled = 0;
    for (const PlacedArray& array : arrays) {
        if (slots.holds(array)) {
            slots.first = std::min(slots.first, array.offset);
            slots.last = array.offset;
        }
    }
    for (const Possible& one : all) {
        filled += slots.holds(one.array) && one.array.offset >= slots.first && one.array.offset <= slots.last ? 1U : 0;
    }
    slots.strict =
        filled >= 12 && 8 * filled * slots.size >= 7 * (slots.last - slots.first) && 4 * filled >= 3 * arrays.size();
    return slots.strict || most->second >= arrays.size() / 2 ? std::optional(slots) : std::nullopt;
}

ArraySet scan_set(Bytes data, const ModeInfo& mode) {
    std::vector<Possible> all = possible_arrays(data, mode);
    add_set_evidence(data, all);
    ArraySet set{.arrays = best_set(all), .spare = data, .scattered = true};
    // A font's full stop, or a blank frame, has nothing but its slot to show for itself.
    if (const std::optional<Slots> slots = find_slots(set.arrays, all)) {
        for (Possible& one : all) {
            const bool among = slots->strict && one.array.offset <= slots->last && one.array.end() > slots->first;
            if (slots->holds(one.array)) {
                one.evidence += (among ? 4 : 2) * convincing;
            } else {
                one.evidence = among ? 0 : one.evidence - 8;
            }
        }
        set.arrays = best_set(all);
        set.in_slots = true;
    }
    if (!set.arrays.empty()) {
        set.spare = data.subspan(set.arrays.back().end());
    }
    return set;
}

/// The bytes that are not 0 and lie in an array whose rows end as GET ends them.
std::size_t count_explained(Bytes data, const ArraySet& set, const ModeInfo& mode) {
    std::size_t count = 0;
    for (const PlacedArray& array : set.arrays) {
        const Bytes bytes = data.first(std::min(array.end(), data.size())).subspan(array.offset);
        count += padding_evidence(bytes.subspan(array_header_bytes), array.size, mode) ? count_used(bytes) : 0;
    }
    return count;
}

} // namespace

bool is_list_of_integers(Bytes data) {
    std::array<std::size_t, 2> used{};
    for (std::size_t at = 0; at < data.size(); ++at) {
        used[at % 2] += data[at] != 0 ? 1U : 0U;
    }
    return used[0] >= 16 && used[1] <= used[0] / 64;
}

ArraySet find_arrays(Bytes data, const ModeInfo& mode) {
    ArraySet walked = walk_set(data, mode);
    const std::size_t used = count_used(data);
    const std::size_t by_walk = count_explained(data, walked, mode);
    // Values that a game keeps before its arrays, such as a position, can pass for the header of one that covers them.
    const bool may_be_chance = walked.arrays.size() == 1 && walked.missing + walked.spare.size() > 1;
    if (!walked.arrays.empty() && by_walk + usual_slack >= used && !may_be_chance) {
        return walked;
    }
    ArraySet scanned = scan_set(data, mode);
    const std::size_t by_scan = count_explained(data, scanned, mode);
    // Rows with untidy ends may still be the picture, as other programs than QBasic write them.
    const bool walk_covers_more = 2 * by_scan < used - count_used(walked.spare);
    const bool is_the_same =
        std::ranges::equal(scanned.arrays, walked.arrays, {}, &PlacedArray::offset, &PlacedArray::offset);
    return 5 * by_scan > 4 * by_walk && !walk_covers_more && !is_the_same ? scanned : walked;
}

} // namespace blitloom::qbasic::detail
