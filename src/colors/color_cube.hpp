#pragma once

#include "colors/rgb.hpp"

#include <vector>

namespace blitloom::colors {

/// Finds the nearest of a palette's opaque entries, exactly. The colour cube is halved along each axis, five times
/// over, like an octree. When a cell is first used, it lists those entries of the cell around it that are nearest to
/// any of its colours. The smallest cells are left with one to three, as a rule.
class ColorCube {
public:
    /// At least one entry must be opaque before nearest() is called.
    explicit ColorCube(const Palette& palette);

    [[nodiscard]] std::uint8_t nearest(const Rgb& color) {
        const List list = cells_.back()[cell_of(color, depth)];
        return nearest_in(list != unlisted ? list : list_of(color, depth), color);
    }

private:
    /// A run of `indices_`: its start, above one byte that holds its length less one.
    using List = std::uint32_t;

    static constexpr List unlisted = ~List{0};
    static constexpr unsigned depth = 5;
    /// This many are tried whatever a list's length, because a branch on that could not be predicted. Those past its
    /// end are entries of the palette too, so they do no harm.
    static constexpr std::size_t always_tried = 4;

    /// Three channels 21 bits apart. Multiplying two of these, one in reverse, leaves their dot product at bit 42.
    static std::uint64_t spread(int low, int middle, int high) {
        return static_cast<std::uint64_t>(low) | static_cast<std::uint64_t>(middle) << 21U |
               static_cast<std::uint64_t>(high) << 42U;
    }
    static std::uint64_t reversed(const Rgb& color) { return spread(color[2], color[1], color[0]); }

    /// Lower for a nearer entry: its squared distance, less a term that all entries share, above a byte for its index.
    [[nodiscard]] int score(std::uint8_t index, std::uint64_t reversed_color) const {
        return bases_[index] - 512 * static_cast<int>(spreads_[index] * reversed_color >> 42U & 0x1fffffU);
    }

    /// Which cell holds a colour, once the cube has been halved `level` times.
    static std::size_t cell_of(const Rgb& color, unsigned level) {
        const auto along = [&](std::size_t axis) { return static_cast<unsigned>(color[axis]) >> (8 - level); };
        return (along(0) << level | along(1)) << level | along(2);
    }

    [[nodiscard]] std::uint8_t nearest_in(List list, const Rgb& color) const {
        const std::uint8_t* const first = &indices_[list >> 8U];
        const std::uint64_t point = reversed(color);
        int best = std::min(std::min(score(first[0], point), score(first[1], point)),
                            std::min(score(first[2], point), score(first[3], point)));
        for (std::size_t i = always_tried; i <= (list & 255U); ++i) {
            best = std::min(best, score(first[i], point));
        }
        return static_cast<std::uint8_t>(best);
    }

    List list_of(const Rgb& color, unsigned level);
    /// Those of `around` that can win somewhere in the cell of this side that holds `color`.
    List narrow(List around, const Rgb& color, int side);

    /// For each index: its colour, that colour spread, and its score for black.
    std::array<Rgb, Palette::capacity> colors_{};
    std::array<std::uint64_t, Palette::capacity> spreads_{};
    std::array<int, Palette::capacity> bases_{};

    /// The lists take up the first `used_`. The rest is room for the next, and holds opaque entries too.
    std::vector<std::uint8_t> indices_;
    std::size_t used_ = 0;
    std::array<std::vector<List>, depth + 1> cells_;
};

} // namespace blitloom::colors
