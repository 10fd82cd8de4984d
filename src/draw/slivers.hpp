#pragma once

#include "image/form.hpp"

#include <array>
#include <vector>

namespace blitloom::detail {

/// Cuts what a form shows into slivers.
class SliverCutter {
public:
    /// Makes none.
    SliverCutter() = default;
    /// Of the part `trimmed` of two planes. Without the second, all slivers count as soft.
    SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed, std::int32_t pixel_bytes);

    [[nodiscard]] std::size_t count() const;
    /// How many of them step back over their neighbour, and so must wait for its store.
    [[nodiscard]] std::size_t overlaps() const { return overlaps_; }

    /// A whole number of cache lines.
    [[nodiscard]] std::size_t bytes() const;
    /// Gives a form its slivers, which it keeps in `memory`.
    void pack(Form& form, std::uint8_t* memory) const;

private:
    class LaneRow;

    struct Cut {
        Sliver place;
        std::uint64_t mask;
    };

    void cut_row(std::int32_t y, const LaneRow& visible, const LaneRow& opaque);

    std::int32_t lane_bytes_ = 1;
    /// These two count lanes.
    std::int32_t sliver_width_ = 0;
    std::int32_t row_width_ = 0;
    std::int32_t rows_ = 0;
    std::array<std::vector<Cut>, sliver_kind_count> cuts_;
    std::size_t overlaps_ = 0;
};

} // namespace blitloom::detail
