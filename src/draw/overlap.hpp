#pragma once

// Drawing an image onto itself.

#include "draw/paint.hpp"

#include <cstdlib>
#include <vector>

namespace blitloom::detail {

/// The addresses of a view that is not empty.
struct ViewMemory {
    explicit ViewMemory(const ConstImageView& view)
        : step(static_cast<std::uintptr_t>(std::abs(view.stride()))),
          row_bytes(static_cast<std::uintptr_t>(std::ptrdiff_t{view.width()} * bytes_per_pixel(view.format()))),
          begin(reinterpret_cast<std::uintptr_t>(view.row(view.stride() < 0 ? view.height() - 1 : 0))),
          end(begin + step * static_cast<std::uintptr_t>(view.height() - 1) + row_bytes) {}

    std::uintptr_t step;
    std::uintptr_t row_bytes;
    std::uintptr_t begin;
    std::uintptr_t end;
};

/// For two whose ranges of addresses overlap.
[[nodiscard]] bool rows_overlap(ViewMemory low, ViewMemory high);

/// Whether two views, neither empty, may share a byte. It is exact for views of one stride.
[[nodiscard]] inline bool overlap(const ConstImageView& a, const ConstImageView& b) {
    const ViewMemory one(a);
    const ViewMemory other(b);
    return one.begin < other.end && other.begin < one.end && rows_overlap(one, other);
}

/// Makes a draw as if its source had been copied first. The cost follows the command's area, whatever the source's.
void paint_overlapping(const RenderTarget& target, const Command& command, std::vector<std::uint32_t>& scratch);

} // namespace blitloom::detail
