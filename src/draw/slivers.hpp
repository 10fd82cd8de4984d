#pragma once

#include "image/form.hpp"

#include <vector>

namespace blitloom::detail {

/// Cuts the visible pixels of a 32-bit form into slivers.
class SliverCutter {
public:
    /// Narrow forms have little to skip, and the largest are seldom drawn at their whole width.
    [[nodiscard]] static bool suits(Size size) { return size.width > 64 && size.width <= 1024 && size.height <= 1024; }

    /// Makes none.
    SliverCutter() = default;
    /// Of the part `trimmed` of two planes.
    SliverCutter(const ConstBitPlane& visible, const ConstBitPlane& opaque, Rect trimmed);

    /// A whole number of cache lines.
    [[nodiscard]] std::size_t bytes() const;
    /// Gives a form its slivers, which it keeps in `memory`.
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
