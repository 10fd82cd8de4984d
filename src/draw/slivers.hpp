#pragma once

#include "image/form.hpp"

#include <vector>

namespace blitloom::detail {

/// Cuts the visible pixels of a 32-bit form into slivers.
class SliverCutter {
public:
    /// Makes none.
    SliverCutter() = default;
    /// Of the part `trimmed` of two planes. Without the second, all slivers count as soft.
    SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed);

    /// A whole number of cache lines.
    [[nodiscard]] std::size_t bytes() const;
    /// Gives a form its slivers, which it keeps in `memory`. That starts as zeros.
    void pack(Form& form, std::uint8_t* memory) const;

private:
    struct List {
        std::vector<Sliver> places;
        std::vector<std::uint32_t> row_starts;

        [[nodiscard]] std::size_t bytes() const;
        Slivers pack(const Form& form, std::uint8_t* memory) const;
    };

    List opaque_;
    List soft_;
};

} // namespace blitloom::detail
