#pragma once

#include "colors/rgb.hpp"

#include <vector>

namespace blitloom::colors {

/// Finds the nearest of a palette's opaque entries, exactly. The colour cube is cut into 8 x 8 x 8 coarse cells and
/// 32 x 32 x 32 fine ones. When a cell is first used, it lists those entries of the cell around it that are nearest to
/// any of its colours. A fine cell is left with one to three, as a rule.
class ColorCube {
public:
    /// At least one entry must be opaque before nearest() is called.
    explicit ColorCube(const Palette& palette);

    [[nodiscard]] std::uint8_t nearest(const Rgb& color) {
        List& list = fine_[cell_of(color, fine_side)];
        if (list == unlisted) [[unlikely]] {
            list = list_fine_cell(color);
        }
        return nearest_in(list, color).index;
    }

private:
    struct Candidate {
        std::uint8_t r, g, b, index;

        [[nodiscard]] Rgb rgb() const { return {r, g, b}; }
    };
    /// A run of `candidates_`: its start, above one byte that holds its length less one.
    using List = std::uint32_t;

    static constexpr List unlisted = ~List{0};
    static constexpr int coarse_side = 32;
    static constexpr int fine_side = 8;

    static std::size_t cell_of(const Rgb& color, unsigned side) {
        const auto along = [&](std::size_t axis) { return static_cast<unsigned>(color[axis]) / side; };
        return (along(0) * (256 / side) + along(1)) * (256 / side) + along(2);
    }

    [[nodiscard]] Candidate nearest_in(List list, const Rgb& color) const {
        const Candidate* const first = &candidates_[list >> 8U];
        const int last = static_cast<int>(list & 255U);
        if (last == 0) {
            return *first;
        }
        int best = squared_distance(first->rgb(), color) * 256;
        for (int i = 1; i <= last; ++i) {
            best = std::min(best, squared_distance(first[i].rgb(), color) * 256 + i);
        }
        return first[best & 255];
    }

    List list_fine_cell(const Rgb& color);
    /// Those of `around` that can win somewhere in the cell of this side that holds `color`.
    List narrow(List around, const Rgb& color, int side);

    std::vector<Candidate> candidates_;
    List all_ = 0;
    std::vector<List> coarse_;
    std::vector<List> fine_;
};

} // namespace blitloom::colors
