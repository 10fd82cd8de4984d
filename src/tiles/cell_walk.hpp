#pragma once

#include "tiles/cell_store.hpp"
#include "tiles/lattice.hpp"

#include <algorithm>
#include <vector>

namespace blitloom::detail {

/// Whether a walk over these anchors would try far more places than an infinite layer has cells, as it does when tiles
/// reach far beyond their own.
[[nodiscard]] inline bool is_mostly_empty(const CellStore& store, const Lattice& lattice, const CellStore::Reader& read,
                                          const Box64& anchors) {
    const auto stored = static_cast<double>(store.blocks().size() * std::tuple_size_v<CellStore::Block>);
    return store.infinite() && read.limit() == store.area() && lattice.walk_length(anchors) > 8 * stored;
}

/// Calls `visit(cell, anchor)`, in drawing order, for each cell that is not empty and whose anchor lies in a box.
template <class Visit>
void for_each_cell(const CellStore& store, const Lattice& lattice, CellStore::Reader& read, const Box64& anchors,
                   const Visit& visit) {
    if (!is_mostly_empty(store, lattice, read, anchors)) {
        return lattice.walk(anchors, read.limit(), [&](Offset place, Offset anchor) {
            if (const Cell cell = read(place); !cell.empty()) {
                visit(cell, anchor);
            }
        });
    }
    thread_local std::vector<Offset> places;
    places.clear();
    constexpr std::int64_t side = CellStore::block_side;
    for (const auto& [square, block] : store.blocks()) {
        for (std::int64_t index = 0; index < side * side; ++index) {
            const Offset place{square.x * side + index % side, square.y * side + index / side};
            if (!block[static_cast<std::size_t>(index)].empty() && anchors.contains(lattice.anchor(place))) {
                places.push_back(place);
            }
        }
    }
    std::ranges::sort(places, {}, [&](Offset place) { return lattice.rank(place); });
    for (const Offset place : places) {
        visit(read(place), lattice.anchor(place));
    }
}

} // namespace blitloom::detail
