#pragma once

#include "tiles/cell_layer.hpp"
#include "tiles/layer_painter.hpp"

namespace blitloom::detail {

/// A tile layer in one draw.
struct CellSource {
    const CellLayer& cells;
    /// The map's, or the same with another order of rows.
    const Lattice& lattice;
    bool wrap_x;
    bool wrap_y;

    [[nodiscard]] CellStore::Reader reader() const { return {cells.store(), wrap_x, wrap_y}; }
};

/// Draws the cells whose anchors lie in `anchors`, through a Projection, in time that follows the pixels of the view
/// however many cells it shows. Returns false, and draws nothing, when it is faster to draw the tiles one by one.
bool sample_cells(const LayerPainter& painter, const CellSource& source, const Box64& anchors);

} // namespace blitloom::detail
