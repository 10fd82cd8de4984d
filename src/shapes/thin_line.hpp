#pragma once

#include "shapes/exact.hpp"
#include "shapes/spans.hpp"

namespace blitloom::detail {

/// A line of width 1. For each step along its longer axis it has the pixel nearest to it, and of two that are equally
/// near, the upper or left one.
class ThinLine {
public:
    ThinLine(Point from, Point to, bool last_pixel);

    /// Calls `add(y, left, right)` for its spans inside a box, in any order.
    template <class Add>
    void trace(const Box& box, Add add) const {
        const auto [first, end] = steps_inside(box);
        if (first >= end) {
            return;
        }
        Stepper across = follow(first);
        auto run_start = static_cast<std::int32_t>(along_ + first);
        for (auto along = run_start, stop = static_cast<std::int32_t>(along_ + end); along < stop; ++along) {
            const auto here = static_cast<std::int32_t>(across.value());
            across.step();
            if (steep_) {
                add(along, here, here + 1);
            } else if (across.value() != here || along + 1 == stop) {
                add(here, run_start, along + 1);
                run_start = along + 1;
            }
        }
    }

    /// Whether it is short enough for store().
    [[nodiscard]] bool can_store() const;
    /// Stores its pixels inside a box. It ignores the clip list.
    void store(const RenderTarget& target, std::uint32_t pixel, const Box& box) const;

private:
    struct Steps {
        std::int64_t first;
        std::int64_t end;
    };

    [[nodiscard]] Steps steps_inside(const Box& box) const;
    /// The first step on the far side of the edge before this row or column. The line must cross that.
    [[nodiscard]] std::int64_t step_past(std::int64_t edge) const;
    [[nodiscard]] Stepper follow(std::int64_t step) const {
        return {static_cast<std::uint64_t>(across_), 2 * drift_, step, length_ - 1, 2 * length_};
    }

    bool steep_;
    /// The end that comes first on the longer axis.
    std::int64_t along_;
    std::int64_t across_;
    /// From there to the other end. The length is at least 1.
    std::int64_t length_;
    std::int64_t drift_;
    Steps drawn_;
};

void submit_thin_line(Context& context, const FillKernel& fill, Point from, Point to, bool last_pixel);

} // namespace blitloom::detail
