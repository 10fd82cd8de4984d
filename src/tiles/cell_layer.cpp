#include "tiles/cell_layer.hpp"

#include <blitloom/error.hpp>

#include "tiles/outline.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> last = 0;
    return last.fetch_add(1, std::memory_order_relaxed) + 1;
}

} // namespace

CellLayer::CellLayer(MapState& map, CellStore cells)
    : map_(map), store_(std::make_shared<CellStore>(std::move(cells))), token_(++map.last_token),
      serial_(next_serial()) {}

CellLayer::CellLayer(const CellLayer& other, MapState& map)
    : traits(other.traits), map_(map), store_(other.store_), summary_(other.summary_), token_(++map.last_token),
      serial_(next_serial()) {}

void CellLayer::register_tiles(Rect places, std::span<const Cell> cells) {
    if ((token_traits_ & ~traits.bits()) != 0) {
        // A trait has gone, and a tile that brings it back must not be taken for a known one.
        token_ = ++map_.last_token;
        token_traits_ = 0;
    }
    // Nearly every cell repeats an earlier one, and costs one well-predicted comparison.
    const std::uint32_t rotating = rotation_bits(map_.lattice.hexagonal());
    const std::uint32_t token = token_;
    std::span<const std::uint32_t> registered_by = map_.registered_by;
    for (const Cell& cell : cells) {
        const std::size_t key = std::size_t{cell.tile()} * 2 + ((cell.bits() & rotating) != 0 ? 1 : 0);
        if (key < registered_by.size() && registered_by[key] == token) {
            continue;
        }
        if (!cell.empty() && map_.tiles.owner(cell.tile()) == nullptr) {
            const std::int64_t index = &cell - cells.data();
            const std::int64_t width = std::max(places.width, 1);
            throw Error(ErrorCode::invalid_argument, "no tileset owns tile " + std::to_string(cell.tile()) +
                                                         ", in cell (" + std::to_string(places.x + index % width) +
                                                         ", " + std::to_string(places.y + index / width) + ")");
        }
        if (!cell.empty()) {
            register_new(cell);
        }
        if (cell.tile() <= map_.tiles.tabled()) {
            map_.registered_by.resize(std::max(map_.registered_by.size(), key + 1));
            map_.registered_by[key] = token;
            registered_by = map_.registered_by;
        }
    }
}

void CellLayer::register_new(Cell cell) {
    map_.tiles.use(cell.tile());
    const UsedTile& tile = map_.tiles.tile(cell);
    traits.add(tile.traits);
    token_traits_ |= tile.traits;
    if ((tile.traits & trait::missing) != 0) {
        return;
    }
    const bool hexagonal = map_.lattice.hexagonal();
    Box64& all = summary_.tile_bounds;
    all = all | bounds_of(placement_in_cell(cell, tile, hexagonal), tile);
    if (hexagonal && (cell.bits() & rotation_bits(true)) != 0) {
        // It is registered once for every angle.
        for (const std::uint32_t angle : {1U, 2U, 3U}) {
            all = all | bounds_of(placement_in_cell(Cell::from_bits(angle << 28U), tile, true), tile);
        }
    }
    if (!tile.shapes.empty()) {
        const Vec2 size = to_vec2({tile.size_in_cell.width, tile.size_in_cell.height});
        summary_.shape_overhang = std::max(summary_.shape_overhang.value_or(0), detail::shape_overhang(tile, size));
    }
    if (!summary_.grid_offset && map_.lattice.orthogonal()) {
        summary_.grid_offset = tile.tileset->offset;
        if (!suits_grid(cell, tile)) {
            summary_.grid_offset.reset();
        }
    }
    summary_.has_irregular = summary_.has_irregular || !suits_grid(cell, tile);
    summary_.has_resampled = summary_.has_resampled || is_resampled(cell, tile);
}

void CellLayer::write(Rect places, const Cell* cells, std::size_t stride) {
    if (watched_.load(std::memory_order_relaxed)) {
        edited_.resize(edits_kept);
        edited_[edits_ % edits_kept] = places;
    }
    ++edits_;
    unshared(store_).write(places, cells, stride);
}

std::uint64_t CellLayer::watch_edits() const {
    if (!watched_.load(std::memory_order_relaxed)) {
        watched_.store(true, std::memory_order_relaxed);
    }
    return edits_;
}

const Rect* CellLayer::edited_places(std::uint64_t edit) const {
    return edits_ - edit <= edited_.size() ? &edited_[edit % edits_kept] : nullptr;
}

std::uint8_t CellLayer::find_traits(std::uint8_t wanted) const {
    return traits.find(wanted, [&] {
        std::uint8_t found = 0;
        store_->for_each_span([&](std::span<const Cell> cells) {
            for (const Cell cell : cells) {
                found |= cell.empty() ? std::uint8_t{0} : map_.tiles.tile(cell).traits;
            }
        });
        return found;
    });
}

bool CellLayer::suits_grid(Cell cell, const UsedTile& tile) const {
    const Size size = map_.lattice.layout().cell_size;
    return !tile.stretched && tile.size_in_cell == size && flipped(size, cell.flip()) == size &&
           summary_.grid_offset == tile.tileset->offset && tile.number < map_.tiles.tabled();
}

bool CellLayer::is_resampled(Cell cell, const UsedTile& tile) const {
    return tile.stretched || (map_.lattice.hexagonal() && (cell.bits() & rotation_bits(true)) != 0);
}

Box64 CellLayer::bounds(const Box64& places) const {
    Box64 all;
    if (blank()) {
        return all;
    }
    // A staggered row sticks out past its neighbours, so there the corners are taken a cell further out.
    const Box64 corners = places.grown(map_.lattice.interleaved() ? 1 : 0);
    for (const std::int64_t y : {corners.top, corners.bottom - 1}) {
        for (const std::int64_t x : {corners.left, corners.right - 1}) {
            all = all | tile_bounds().moved(map_.lattice.anchor({x, y}));
        }
    }
    return all;
}

Offset near_origin(const TileLayer& layer, Offset origin) {
    const Lattice& lattice = LayerAccess::map(layer).lattice;
    const auto along = [&](std::int64_t at, bool wraps, std::int64_t period) {
        const std::int64_t held = std::clamp(at, -max_coordinate, max_coordinate);
        return held != at && wraps && lattice.orthogonal() && period > 0 ? at % period : held;
    };
    const Box64& area = LayerAccess::cells(layer).store().area();
    const Size cell = lattice.layout().cell_size;
    return {along(origin.x, layer.wrap_x, area.width() * cell.width),
            along(origin.y, layer.wrap_y, area.height() * cell.height)};
}

} // namespace blitloom::detail
