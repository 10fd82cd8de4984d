#include "colors/color_cube.hpp"

namespace blitloom::colors {

ColorCube::ColorCube(const Palette& palette)
    : coarse_(cell_of({255, 255, 255}, coarse_side) + 1, unlisted),
      fine_(cell_of({255, 255, 255}, fine_side) + 1, unlisted) {
    std::uint8_t index = 0;
    for (const Color color : palette.colors()) {
        if (color.a == 255) {
            candidates_.push_back({color.r, color.g, color.b, index});
        }
        ++index;
    }
    all_ = static_cast<List>(candidates_.size() - 1);
}

ColorCube::List ColorCube::list_fine_cell(const Rgb& color) {
    List& coarse = coarse_[cell_of(color, coarse_side)];
    if (coarse == unlisted) {
        coarse = narrow(all_, color, coarse_side);
    }
    return narrow(coarse, color, fine_side);
}

ColorCube::List ColorCube::narrow(List around, const Rgb& color, int side) {
    const Rgb low{color[0] / side * side, color[1] / side * side, color[2] / side * side};
    const Candidate favorite = nearest_in(around, {low[0] + side / 2, low[1] + side / 2, low[2] + side / 2});
    const std::size_t start = candidates_.size();
    for (std::size_t i = around >> 8U; i <= (around >> 8U) + (around & 255U); ++i) {
        // An entry that cannot beat the favourite even at the corner that lies most its way never wins in the cell.
        const Candidate rival = candidates_[i];
        Rgb corner = low;
        for (std::size_t axis = 0; axis < corner.size(); ++axis) {
            corner[axis] += rival.rgb()[axis] > favorite.rgb()[axis] ? side - 1 : 0;
        }
        const int lead = squared_distance(favorite.rgb(), corner) - squared_distance(rival.rgb(), corner);
        if (lead > 0 || (lead == 0 && rival.index <= favorite.index)) {
            candidates_.push_back(rival);
        }
    }
    return static_cast<List>(start << 8U | (candidates_.size() - start - 1));
}

} // namespace blitloom::colors
