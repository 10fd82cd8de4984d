#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace blitloom::io {

/// The kerning in an OpenType font's GPOS table, which FreeType does not read. Most recent fonts have no other.
///
/// It applies the pair lookups of every "kern" feature, whatever their script. A damaged table gives wrong amounts at
/// worst, since all that lies past its end reads as 0.
class PairPositioning {
public:
    explicit PairPositioning(std::vector<std::uint8_t> table);

    [[nodiscard]] bool empty() const { return lookups_.empty(); }
    /// Between two glyph numbers, in the font's design units.
    [[nodiscard]] std::int32_t amount(std::uint32_t left, std::uint32_t right) const;

private:
    using Place = std::uint64_t;

    [[nodiscard]] std::uint32_t word(Place at) const;
    /// Where the offset at `base + field` leads. Offsets count from `base`.
    [[nodiscard]] Place follow(Place base, Place field) const { return base + word(base + field); }
    /// The last of some sorted records whose first word is at most `glyph`. Their number is in the word before them.
    [[nodiscard]] std::optional<Place> search(Place count_at, Place record_bytes, std::uint32_t glyph) const;
    [[nodiscard]] std::optional<Place> coverage_index(Place coverage, std::uint32_t glyph) const;
    [[nodiscard]] Place class_of(Place classes, std::uint32_t glyph) const;
    /// Nothing if the subtable says nothing of the pair.
    [[nodiscard]] std::optional<std::int32_t> amount_in(Place subtable, std::uint32_t left, std::uint32_t right) const;

    std::vector<std::uint8_t> table_;
    /// The subtables of each.
    std::vector<std::vector<Place>> lookups_;
};

} // namespace blitloom::io
