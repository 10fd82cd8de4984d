#include "colors/color_cube.hpp"

namespace blitloom::colors {

ColorCube::ColorCube(const Palette& palette) {
    std::uint8_t index = 0;
    for (const Color color : palette.colors()) {
        colors_[index] = rgb_of(color);
        spreads_[index] = spread(color.r, color.g, color.b);
        bases_[index] = squared_distance(colors_[index], {}) * 256 + index;
        if (color.a == 255) {
            indices_.push_back(index);
        }
        ++index;
    }
    used_ = std::max<std::size_t>(indices_.size(), 1);
    for (unsigned level = 0; level <= depth; ++level) {
        cells_[level].assign(cell_of({255, 255, 255}, level) + 1, unlisted);
    }
    cells_[0][0] = static_cast<List>(used_ - 1);
}

ColorCube::List ColorCube::list_of(const Rgb& color, unsigned level) {
    List& list = cells_[level][cell_of(color, level)];
    if (list == unlisted) {
        list = narrow(list_of(color, level - 1), color, 256 >> level);
    }
    return list;
}

ColorCube::List ColorCube::narrow(List around, const Rgb& color, int side) {
    if (const std::size_t needed = used_ + Palette::capacity + always_tried; indices_.size() < needed) {
        indices_.resize(2 * needed, indices_.front());
    }
    const Rgb low{color[0] & -side, color[1] & -side, color[2] & -side};
    const std::uint8_t favorite = nearest_in(around, {low[0] + side / 2, low[1] + side / 2, low[2] + side / 2});
    const std::size_t start = used_;
    std::size_t end = start;
    std::uint8_t* const all = indices_.data();
    for (const std::uint8_t rival : std::span(all + (around >> 8U), (around & 255U) + 1)) {
        // An entry that cannot beat the favourite even at the corner that lies most its way never wins in the cell.
        const auto along = [&](std::size_t axis) {
            return low[axis] + int{colors_[rival][axis] > colors_[favorite][axis]} * (side - 1);
        };
        const std::uint64_t corner = reversed({along(0), along(1), along(2)});
        all[end] = rival;
        end += std::size_t{score(rival, corner) <= score(favorite, corner)};
    }
    used_ = end;
    return static_cast<List>(start << 8U | (end - start - 1));
}

} // namespace blitloom::colors
