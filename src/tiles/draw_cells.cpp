// Drawing one tile layer. The user's sprites cut it into slices of rows, which are drawn in turn with the sprites
// between them.

#include "tiles/cell_walk.hpp"
#include "tiles/sample_cells.hpp"

namespace blitloom::detail {
namespace {

class CellPainter {
public:
    CellPainter(const LayerPainter& painter, const TileLayer& layer, const Lattice& lattice)
        : source_{LayerAccess::cells(layer), lattice, layer.wrap_x, layer.wrap_y}, cells_(source_.cells),
          lattice_(lattice), tiles_(painter.layer().map().tiles), cell_size_(lattice.layout().cell_size),
          painter_(painter.painter(), painter.projection(), with_near_origin(painter.layer(), layer)),
          read_(source_.reader()), wraps_(layer.wrap_x || layer.wrap_y) {}

    /// Draws the cells whose anchors lie from row `top` of the layer's pixels up to row `bottom`.
    void draw(std::int64_t top, std::int64_t bottom) {
        const Box64 visible = painter_.visible();
        const Box64 all = points_touching(visible, cells_.tile_bounds());
        const Box64 anchors = all & Box64{all.left, top, all.right, bottom};
        if (visible.empty() || anchors.empty()) {
            return;
        }
        const bool projected = painter_.projection() != nullptr;
        if (projected && sample_cells(painter_, source_, anchors)) {
            return;
        }
        const CellStore& store = cells_.store();
        const bool has_grid = !projected && cells_.grid_offset() && !(store.infinite() && wraps_);
        if (has_grid && cells_.all_suit_grid()) {
            anchors == all ? draw_grid({}) : draw_grid_rows(lattice_.cells_anchored_in(anchors));
        } else if (has_grid && !is_mostly_empty(store, lattice_, read_, anchors)) {
            draw_mixed_rows(anchors);
        } else {
            for_each_cell(store, lattice_, read_, anchors, [&](Cell cell, Offset anchor) { draw_cell(cell, anchor); });
        }
    }

    /// An infinite layer takes no line offsets here.
    void draw_grid(const LineOffsets& lines) {
        const CellStore& store = cells_.store();
        const Offset origin = grid_origin();
        const std::span<const Sprite> table = tiles_.table(painter_.layer().variant());
        const auto draw_part = [&](std::span<const Cell> cells, const Box64& area) {
            detail::draw_grid(painter_.context(),
                              {cells, area.rect().size(), cell_size_, table, source_.wrap_x, source_.wrap_y},
                              {origin.x + area.left * cell_size_.width, origin.y + area.top * cell_size_.height},
                              painter_.options(), lines);
        };
        if (!store.infinite()) {
            return draw_part(store.table(), store.area());
        }
        const Box64 visible = Box64::of(painter_.painter().clip_bounds()).moved({-origin.x, -origin.y});
        const Box64 squares = squares_of(cells_of(visible, cell_size_) & store.area(), CellStore::block_shift);
        constexpr std::int64_t side = CellStore::block_side;
        for (std::int64_t y = squares.top; y < squares.bottom; ++y) {
            for (std::int64_t x = squares.left; x < squares.right; ++x) {
                if (const CellStore::Block* block = store.block({x, y})) {
                    draw_part(*block, Box64{0, 0, side, side}.moved({x * side, y * side}));
                }
            }
        }
    }

private:
    [[nodiscard]] static LayerDraw with_near_origin(LayerDraw draw, const TileLayer& layer) {
        draw.origin = near_origin(layer, draw.origin);
        return draw;
    }

    void draw_cell(Cell cell, Offset anchor) const {
        if (cell.empty()) {
            return;
        }
        const TileCache::Slot& slot = tiles_.slot(cell);
        const Picture& picture = slot.shown();
        if (cells_.is_resampled(cell, *slot.tile)) {
            const Placement placement = placement_in_cell(cell, *slot.tile, lattice_.hexagonal());
            return painter_.draw(picture, PlacedTile(placement, picture.size()), anchor);
        }
        const Offset corner = corner_in_cell(cell, *slot.tile);
        painter_.draw(picture, {anchor.x + corner.x, anchor.y + corner.y}, cell.flip());
    }

    /// Where the Grid's cell (0, 0) lies on the target.
    [[nodiscard]] Offset grid_origin() const {
        const Point offset = cells_.grid_offset().value_or(Point{});
        return {painter_.layer().origin.x + offset.x, painter_.layer().origin.y + offset.y};
    }

    /// Only the rows of this box of cells.
    void draw_grid_rows(const Box64& rows) {
        const Box64 band =
            Box64{whole_plane.left, rows.top * cell_size_.height, whole_plane.right, rows.bottom * cell_size_.height}
                .moved({0, grid_origin().y}) &
            Box64::of(painter_.painter().clip_bounds());
        if (!band.empty()) {
            const ClipScope scope(painter_.painter(), band.rect());
            if (!painter_.painter().clip_bounds().empty()) {
                draw_grid({});
            }
        }
    }

    /// Rows with a tile in sight that does not suit a Grid go cell by cell, and each run of other rows is one Grid.
    void draw_mixed_rows(const Box64& anchors) {
        const Box64 limit = read_.limit();
        Box64 run;
        lattice_.for_each_row(anchors, limit, [&](std::int64_t y) {
            bool regular = true;
            lattice_.walk_row(y, anchors, limit, [&](Offset place, Offset) {
                const Cell cell = regular ? read_(place) : Cell{};
                regular = regular && (cell.empty() || cells_.suits_grid(cell, tiles_.tile(cell)));
            });
            if (regular) {
                run = run | Box64{0, y, 1, y + 1};
                return;
            }
            draw_grid_rows(std::exchange(run, {}));
            lattice_.walk_row(y, anchors, limit, [&](Offset place, Offset anchor) { draw_cell(read_(place), anchor); });
        });
        draw_grid_rows(run);
    }

    const CellSource source_;
    const CellLayer& cells_;
    const Lattice& lattice_;
    const TileCache& tiles_;
    Size cell_size_;
    LayerPainter painter_;
    CellStore::Reader read_;
    bool wraps_;
};

} // namespace

void draw_cells(const LayerPainter& painter, const TileLayer& layer) {
    const LayerDraw& draw = painter.layer();
    const bool blank = LayerAccess::cells(layer).blank();
    const Lattice lattice = draw.sprites.empty() ? draw.map().lattice : draw.map().lattice.top_down();
    CellPainter cells(painter, layer, lattice);
    // The slices are measured from the origin that the cells are drawn from.
    const std::int64_t moved = blank ? 0 : draw.origin.y - near_origin(layer, draw.origin).y;
    std::int64_t drawn_to = whole_plane.top;
    const auto draw_down_to = [&](std::int64_t bottom) {
        if (!blank && bottom > drawn_to) {
            cells.draw(std::exchange(drawn_to, bottom), bottom);
        }
    };
    for (const MapSprite* sprite : draw.sprites) {
        draw_down_to(lattice.first_anchor_in_front(round_down(depth_of(*sprite)) + moved));
        painter.draw(*sprite);
    }
    draw_down_to(whole_plane.bottom);
}

bool draw_cells_as_grid(const LayerPainter& painter, const TileLayer& layer, const LineOffsets& lines) {
    const CellLayer& cells = LayerAccess::cells(layer);
    if (cells.blank() || !cells.all_suit_grid() || cells.store().infinite()) {
        return false;
    }
    CellPainter(painter, layer, painter.layer().map().lattice).draw_grid(lines);
    return true;
}

} // namespace blitloom::detail
