#include "fonts/pair_positioning.hpp"

#include <bit>
#include <set>

namespace blitloom::io {
namespace {

constexpr std::uint32_t pair_lookup = 2;
/// Its subtables each hold the type and the long offset of another.
constexpr std::uint32_t extension_lookup = 9;
/// The bit of a value format for the advance. A value has a word for each bit that is set.
constexpr std::uint32_t x_advance_bit = 4;
/// These bound the time that a damaged table takes. Real fonts stay far below them.
constexpr std::size_t most_subtables = 4096;
constexpr std::uint32_t most_lookups_in_feature = 256;

} // namespace

PairPositioning::PairPositioning(std::vector<std::uint8_t> table) : table_(std::move(table)) {
    const Place features = word(6);
    const Place lookups = word(8);
    std::set<std::uint32_t> wanted;
    for (Place record = features + 2; record < features + 2 + 6 * Place{word(features)}; record += 6) {
        if (word(record) == ('k' << 8 | 'e') && word(record + 2) == ('r' << 8 | 'n')) {
            const Place feature = features + word(record + 4);
            for (Place i = 0; i < std::min(word(feature + 2), most_lookups_in_feature); ++i) {
                wanted.insert(word(feature + 4 + 2 * i));
            }
        }
    }
    std::size_t seen = 0;
    for (const Place index : wanted) {
        const Place lookup = follow(lookups, 2 + 2 * index);
        std::vector<Place> subtables;
        for (Place i = 0; i < word(lookup + 4) && seen < most_subtables; ++i, ++seen) {
            const Place subtable = follow(lookup, 6 + 2 * i);
            if (word(lookup) == pair_lookup) {
                subtables.push_back(subtable);
            } else if (word(lookup) == extension_lookup && word(subtable + 2) == pair_lookup) {
                subtables.push_back(subtable + (word(subtable + 4) << 16U | word(subtable + 6)));
            }
        }
        if (!subtables.empty()) {
            lookups_.push_back(std::move(subtables));
        }
    }
}

std::uint32_t PairPositioning::word(Place at) const {
    const auto index = static_cast<std::size_t>(at);
    return at + 2 <= table_.size() ? std::uint32_t{table_[index]} << 8U | table_[index + 1] : 0;
}

std::optional<PairPositioning::Place> PairPositioning::search(Place count_at, Place record_bytes,
                                                              std::uint32_t glyph) const {
    std::optional<Place> found;
    for (Place first = 0, end = word(count_at); first < end;) {
        const Place middle = (first + end) / 2;
        if (const Place record = count_at + 2 + middle * record_bytes; word(record) <= glyph) {
            found = record;
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return found;
}

std::optional<PairPositioning::Place> PairPositioning::coverage_index(Place coverage, std::uint32_t glyph) const {
    const bool ranges = word(coverage) == 2;
    const std::optional<Place> record = search(coverage + 2, ranges ? 6 : 2, glyph);
    if (!record || glyph > word(*record + (ranges ? 2 : 0))) {
        return std::nullopt;
    }
    return ranges ? word(*record + 4) + (glyph - word(*record)) : (*record - coverage - 4) / 2;
}

PairPositioning::Place PairPositioning::class_of(Place classes, std::uint32_t glyph) const {
    if (word(classes) == 1) {
        const Place index = glyph - word(classes + 2);
        return index < word(classes + 4) ? word(classes + 6 + 2 * index) : 0;
    }
    const std::optional<Place> range = search(classes + 2, 6, glyph);
    return range && glyph <= word(*range + 2) ? word(*range + 4) : 0;
}

std::optional<std::int32_t> PairPositioning::amount_in(Place subtable, std::uint32_t left, std::uint32_t right) const {
    const std::optional<Place> index = coverage_index(follow(subtable, 2), left);
    if (!index) {
        return std::nullopt;
    }
    const std::uint32_t format = word(subtable + 4);
    const auto bytes_for = [](std::uint32_t bits) { return 2 * static_cast<Place>(std::popcount(bits)); };
    const Place pair_bytes = bytes_for(format) + bytes_for(word(subtable + 6));
    Place value = 0;
    if (word(subtable) == 1) {
        const std::optional<Place> pair = search(follow(subtable, 10 + 2 * *index), 2 + pair_bytes, right);
        if (!pair || word(*pair) != right) {
            return std::nullopt;
        }
        value = *pair + 2;
    } else {
        const Place row = class_of(follow(subtable, 8), left);
        value = subtable + 16 + (row * word(subtable + 14) + class_of(follow(subtable, 10), right)) * pair_bytes;
    }
    const std::uint32_t advance = word(value + bytes_for(format & (x_advance_bit - 1)));
    return (format & x_advance_bit) != 0 ? static_cast<std::int16_t>(advance) : 0;
}

std::int32_t PairPositioning::amount(std::uint32_t left, std::uint32_t right) const {
    std::int32_t total = 0;
    for (const std::vector<Place>& subtables : lookups_) {
        for (const Place subtable : subtables) {
            if (const std::optional<std::int32_t> found = amount_in(subtable, left, right)) {
                total += *found;
                break;
            }
        }
    }
    return total;
}

} // namespace blitloom::io
