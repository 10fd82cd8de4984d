#include "tiles/cell_layer.hpp"

#include <blitloom/error.hpp>

#include "tiles/stamp.hpp"

#include <algorithm>
#include <vector>

namespace blitloom::detail {
namespace {

/// From the cell's anchor.
Placement placement_in_cell(Cell cell, const Slot& slot, bool hexagonal) {
    const Vec2 size{static_cast<double>(slot.size_in_cell.width), static_cast<double>(slot.size_in_cell.height)};
    return {.cell = cell, .hexagonal = hexagonal, .corner = {0, -size.y}, .size = size};
}

} // namespace

void CellLayer::take_note(Rect places, std::span<const Cell> cells) {
    // Nearly every cell repeats an earlier one, and costs one well-predicted comparison.
    const std::uint32_t turning = turning_bits(map_.lattice.hexagonal());
    const std::uint32_t token = token_;
    std::span<const std::uint32_t> noted_by = map_.noted_by;
    for (const Cell& cell : cells) {
        const std::size_t key = std::size_t{cell.tile()} * 2 + ((cell.bits() & turning) != 0 ? 1 : 0);
        if (key < noted_by.size() && noted_by[key] == token) {
            continue;
        }
        if (!cell.empty() && map_.art.owner(cell.tile()) == nullptr) {
            const std::int64_t index = &cell - cells.data();
            const std::int64_t width = std::max(places.width, 1);
            throw Error(ErrorCode::invalid_argument, "no tileset owns tile " + std::to_string(cell.tile()) +
                                                         ", in cell (" + std::to_string(places.x + index % width) +
                                                         ", " + std::to_string(places.y + index / width) + ")");
        }
        if (!cell.empty()) {
            take_note_of_new(cell);
        }
        if (cell.tile() <= map_.art.tabled()) {
            map_.noted_by.resize(std::max(map_.noted_by.size(), key + 1));
            map_.noted_by[key] = token;
            noted_by = map_.noted_by;
        }
    }
}

void CellLayer::take_note_of_new(Cell cell) {
    const std::uint32_t index = map_.art.use(cell.tile());
    const Slot& slot = map_.art.slots()[index];
    const bool hexagonal = map_.lattice.hexagonal();
    reach_ = reach_ | reach_of(placement_in_cell(cell, slot, hexagonal), slot);
    if (hexagonal && (cell.bits() & turning_bits(true)) != 0) {
        // One note stands for every angle.
        for (const std::uint32_t turn : {1U, 2U, 3U}) {
            reach_ = reach_ | reach_of(placement_in_cell(Cell::from_bits(turn << 28U), slot, true), slot);
        }
    }
    if (!grid_offset_ && map_.lattice.orthogonal()) {
        grid_offset_ = slot.tileset->offset;
        if (!suits_grid(cell, slot)) {
            grid_offset_.reset();
        }
    }
    has_odd_tiles_ = has_odd_tiles_ || !suits_grid(cell, slot);
}

bool CellLayer::suits_grid(Cell cell, const Slot& slot) const {
    const Size size = map_.lattice.layout().cell_size;
    return !slot.stretched && slot.size_in_cell == size && flipped(size, cell.flip()) == size &&
           grid_offset_ == slot.tileset->offset && slot.number < map_.art.tabled();
}

/// One draw of the layer.
class CellLayer::Drawing {
public:
    Drawing(const CellLayer& layer, const Pass& pass, bool wrap_x, bool wrap_y)
        : layer_(layer), lattice_(layer.map_.lattice), art_(layer.map_.art), pass_(pass), look_(pass.look(layer.map_)),
          options_(pass.options()), cell_size_(lattice_.layout().cell_size), read_(layer.store, wrap_x, wrap_y),
          wrap_x_(wrap_x), wrap_y_(wrap_y), origin_(pass.origin(layer.map_)) {
        const Zone& area = layer.store.area();
        const auto near = [&](std::int64_t at, bool wraps, std::int64_t period) {
            return wraps && lattice_.orthogonal() ? at % period : std::clamp(at, -horizon, horizon);
        };
        origin_ = {near(origin_.x, wrap_x, area.width() * cell_size_.width),
                   near(origin_.y, wrap_y, area.height() * cell_size_.height)};
    }

    void run() {
        const bool wraps = wrap_x_ || wrap_y_;
        const CellStore& held = layer_.store;
        const bool has_grid = layer_.grid_offset_ && !(held.infinite() && wraps);
        if (has_grid && !layer_.has_odd_tiles_) {
            draw_grid();
            return;
        }
        const Zone visible = pass_.visible(origin_);
        const Zone& reach = layer_.reach_;
        const Zone anchors{visible.left - reach.right + 1, visible.top - reach.bottom + 1, visible.right - reach.left,
                           visible.bottom - reach.top};
        const auto stored = static_cast<double>(held.blocks().size() * std::tuple_size_v<CellStore::Block>);
        if (held.infinite() && !wraps && lattice_.effort(anchors) > 8 * stored) {
            draw_stored(anchors);
        } else if (has_grid) {
            draw_rows(anchors);
        } else {
            lattice_.walk(anchors, read_.limit(),
                          [&](Offset place, Offset anchor) { draw_cell(read_(place), anchor); });
        }
    }

private:
    void draw_cell(Cell cell, Offset anchor) {
        if (cell.empty()) {
            return;
        }
        const std::uint32_t index = art_.slot_of(cell.tile());
        const Slot& slot = art_.slots()[index];
        const Sprite& frame = look_.by_slot[index];
        const Offset at{origin_.x + anchor.x, origin_.y + anchor.y};
        if (slot.stretched || (lattice_.hexagonal() && (cell.bits() & turning_bits(true)) != 0)) {
            Stamp(placement_in_cell(cell, slot, lattice_.hexagonal()), *slot.tileset, frame.size())
                .draw(pass_.painter, frame, at, pass_.options());
            return;
        }
        options_.flip = cell.flip();
        const Point offset = slot.tileset->offset;
        pass_.painter.draw(
            frame, {saturate(at.x + offset.x), saturate(at.y + offset.y - flipped(frame.size(), cell.flip()).height)},
            options_);
    }

    /// Where the Grid's cell (0, 0) lies on the target.
    [[nodiscard]] Offset grid_origin() const {
        const Point offset = layer_.grid_offset_.value_or(Point{});
        return {origin_.x + offset.x, origin_.y + offset.y};
    }

    void draw_grid() {
        const CellStore& held = layer_.store;
        const Offset origin = grid_origin();
        options_.flip = Flip::none;
        const auto draw = [&](std::span<const Cell> cells, const Zone& area) {
            pass_.painter.draw(Grid{cells, area.rect().size(), cell_size_, look_.by_number, wrap_x_, wrap_y_},
                               {origin.x + area.left * cell_size_.width, origin.y + area.top * cell_size_.height},
                               options_);
        };
        if (!held.infinite()) {
            draw(held.table(), held.area());
            return;
        }
        const Zone visible = pass_.visible(origin);
        const Zone cells{divide_down(visible.left, cell_size_.width), divide_down(visible.top, cell_size_.height),
                         divide_up(visible.right, cell_size_.width), divide_up(visible.bottom, cell_size_.height)};
        const Zone squares = squares_of(cells & held.area(), CellStore::block_shift);
        constexpr std::int64_t side = CellStore::block_side;
        for (std::int64_t y = squares.top; y < squares.bottom; ++y) {
            for (std::int64_t x = squares.left; x < squares.right; ++x) {
                if (const CellStore::Block* block = held.block({x, y})) {
                    draw(*block, Zone{0, 0, side, side}.moved({x * side, y * side}));
                }
            }
        }
    }

    /// Rows with an odd tile in sight go cell by cell, and each run of rows between them is one Grid.
    void draw_rows(const Zone& anchors) {
        const Zone limit = read_.limit();
        Zone run;
        const auto flush = [&] {
            const Zone band =
                Zone{-2 * horizon, run.top * cell_size_.height, 2 * horizon, run.bottom * cell_size_.height}.moved(
                    {0, grid_origin().y}) &
                Zone::of(pass_.painter.clip_bounds());
            if (!band.empty()) {
                const ClipScope scope(pass_.painter, band.rect());
                draw_grid();
            }
            run = {};
        };
        lattice_.for_each_row(anchors, limit, [&](std::int64_t y) {
            bool odd = false;
            lattice_.walk_row(y, anchors, limit, [&](Offset place, Offset) {
                const Cell cell = odd ? Cell{} : read_(place);
                odd = odd || (!cell.empty() && !layer_.suits_grid(cell, art_.slots()[art_.slot_of(cell.tile())]));
            });
            if (!odd) {
                run = run | Zone{0, y, 1, y + 1};
                return;
            }
            flush();
            lattice_.walk_row(y, anchors, limit, [&](Offset place, Offset anchor) { draw_cell(read_(place), anchor); });
        });
        flush();
    }

    /// For when tiles reach so far that there are more places to try than cells.
    void draw_stored(const Zone& anchors) {
        thread_local std::vector<Offset> places;
        places.clear();
        constexpr std::int64_t side = CellStore::block_side;
        for (const auto& [square, block] : layer_.store.blocks()) {
            for (std::int64_t index = 0; index < side * side; ++index) {
                const Offset place{square.x * side + index % side, square.y * side + index / side};
                if (!block[static_cast<std::size_t>(index)].empty() && anchors.contains(lattice_.anchor(place))) {
                    places.push_back(place);
                }
            }
        }
        std::ranges::sort(places, {}, [&](Offset place) { return lattice_.rank(place); });
        for (const Offset place : places) {
            draw_cell(read_(place), lattice_.anchor(place));
        }
    }

    const CellLayer& layer_;
    const Lattice& lattice_;
    const Art& art_;
    const Pass& pass_;
    const Look& look_;
    DrawOptions options_;
    Size cell_size_;
    CellStore::Reader read_;
    bool wrap_x_;
    bool wrap_y_;
    Offset origin_;
};

Zone CellLayer::bounds() const {
    Zone all;
    if (store.blank() || reach_.empty()) {
        return all;
    }
    // The corners lie a cell further out, as a staggered row sticks out past its neighbours.
    const Zone& area = store.area();
    for (const std::int64_t y : {area.top - 1, area.bottom}) {
        for (const std::int64_t x : {area.left - 1, area.right}) {
            all = all | reach_.moved(map_.lattice.anchor({x, y}));
        }
    }
    return all;
}

void CellLayer::draw(const Pass& pass, bool wrap_x, bool wrap_y) const {
    if (!store.blank() && !reach_.empty()) {
        Drawing(*this, pass, wrap_x, wrap_y).run();
    }
}

} // namespace blitloom::detail
