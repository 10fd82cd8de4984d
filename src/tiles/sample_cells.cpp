// A tile layer through a transformed camera, in one of two ways that give the same pixels. Where tiles fill their cells
// and are larger than a target pixel, the visible cells go into a table for a SampledGrid. Otherwise each target pixel
// looks up the tiles that cover its sample.

#include "tiles/sample_cells.hpp"

#include <array>
#include <vector>

namespace blitloom::detail {
namespace {

class CellSampler {
public:
    CellSampler(const LayerPainter& painter, const CellSource& source, const Box64& anchors)
        : painter_(painter), source_(source), cells_(source.cells), tiles_(painter.layer().map().tiles),
          anchors_(anchors), read_(source.reader()) {}

    /// For a layer whose tiles all suit a Grid.
    void draw_by_table(const Box& bounds) {
        const Size cell = source_.lattice.layout().cell_size;
        const Point offset = cells_.grid_offset().value_or(Point{});
        const Box64 anchors = points_touching(painter_.visible(bounds), cells_.tile_bounds()) & anchors_;
        Box64 window = source_.lattice.cells_anchored_in(anchors) & read_.limit();
        const Box64 pixels = Box64{window.left * cell.width, window.top * cell.height, window.right * cell.width,
                                   window.bottom * cell.height}
                                 .moved({offset.x, offset.y});
        const Area area =
            window.empty() || painter_.visible(bounds).empty() ? Area() : painter_.showing(pixels, bounds);
        if (area.empty()) {
            return;
        }
        // One period is enough of an axis that wraps, unless only some of its rows are wanted.
        const Box64& period = cells_.store().area();
        const bool wrap_x = window.width() > period.width();
        const bool wrap_y = window.height() > period.height() && painter_.layer().sprites.empty();
        window.right = wrap_x ? window.left + period.width() : window.right;
        window.bottom = wrap_y ? window.top + period.height() : window.bottom;
        const bool fits =
            std::max(window.width() * cell.width, window.height() * cell.height) <= TexelGrid::longest_side;
        if (fits && window.width() * window.height() <= std::int64_t{area.width()} * area.height() / 2 + 256) {
            submit_table(window, {pixels.left, pixels.top}, area, wrap_x, wrap_y);
        } else if (const Box& box = area.box(); !painter_.projection()->affine() && area.height() > 2) {
            // In a perspective, the rows far from the horizon show few cells.
            const std::int32_t middle = box.top + area.height() / 2;
            draw_by_table({box.left, box.top, box.right, middle});
            draw_by_table({box.left, middle, box.right, box.bottom});
        } else {
            draw_by_pixel(box);
        }
    }

    void draw_by_pixel(const Box& bounds) {
        const Box64& tile = cells_.tile_bounds();
        Box64 pixels{anchors_.left + tile.left, anchors_.top + tile.top, anchors_.right + tile.right,
                     anchors_.bottom + tile.bottom};
        pixels = source_.wrap_x || source_.wrap_y ? pixels : pixels & cells_.bounds();
        const LayerDraw& layer = painter_.layer();
        const TexelWriter writer(painter_.context().target, painter_.options(), false);
        for (std::int32_t y = bounds.top; y < bounds.bottom; ++y) {
            const SampleRow row = painter_.projection()->row(y).seen_from(layer.subpixel);
            const Columns columns = row.within({bounds.left, bounds.right}, pixels.moved(layer.origin));
            for (std::int64_t x = columns.left; x < columns.right; x += LineSampling::most_samples) {
                const std::int64_t end = std::min<std::int64_t>(x + LineSampling::most_samples, columns.right);
                draw_row(row, clip({x, y}, {end, y + 1}, bounds), writer);
            }
        }
    }

private:
    struct Tile {
        Cell cell{};
        Texture texture{};
        /// From the cell's anchor, unless it is resampled.
        Offset corner{};
        bool resampled = false;
    };

    [[gnu::always_inline]] const Tile& tile_of(Cell cell) {
        Tile& tile = known_[(cell.bits() + (cell.bits() >> 24U)) % known_.size()];
        if (tile.cell != cell) [[unlikely]] {
            look_up(cell, tile);
        }
        return tile;
    }

    [[gnu::noinline]] void look_up(Cell cell, Tile& tile) {
        tile = {.cell = cell};
        if (cell.empty() || tiles_.slot(cell).shown().size().empty()) {
            all_opaque_ = false;
            return;
        }
        const PlacedTile placed = place(cell);
        tile = {cell, painter_.texture(tiles_.slot(cell).shown(), placed.flip()), placed.corner(),
                cells_.is_resampled(cell, tiles_.tile(cell))};
        stride_ = tile.texture.stride;
        all_opaque_ = all_opaque_ && tile.texture.opaque;
    }

    [[nodiscard]] PlacedTile place(Cell cell) const {
        const TileCache::Slot& slot = tiles_.slot(cell);
        return {placement_in_cell(cell, *slot.tile, source_.lattice.hexagonal()), slot.shown().size()};
    }

    void submit_table(const Box64& window, Offset corner, const Area& area, bool wrap_x, bool wrap_y) {
        thread_local std::vector<const std::uint32_t*> table;
        table.resize(std::max(table.size(), static_cast<std::size_t>(window.width() * window.height())));
        const std::uint32_t** next = table.data();
        bool has_empty = false;
        read_.for_each_run(window, [&](std::span<const Cell> run) {
            for (const Cell cell : run) {
                const std::uint32_t* texels = tile_of(cell).texture.texels;
                has_empty |= texels == nullptr;
                *next++ = texels;
            }
        });
        if (stride_ != 0) {
            const auto kept = keep(painter_.context(), std::span<const std::uint32_t* const>(table.data(), next));
            const TexelGrid grid{kept.data(), window.rect().size(), source_.lattice.layout().cell_size, stride_,
                                 has_empty};
            painter_.draw_sampled(grid, corner, all_opaque_ && !has_empty, area, wrap_x, wrap_y);
        }
    }

    /// `at` is from the cell's anchor.
    std::uint32_t texel_of(Cell cell, Offset at) {
        const Tile& tile = tile_of(cell);
        const Texture& texture = tile.texture;
        at = tile.resampled ? place(cell).source_pixel(at, texture.size)
                            : Offset{at.x - tile.corner.x, at.y - tile.corner.y};
        return Box64{0, 0, texture.size.width, texture.size.height}.contains(at)
                   ? texture.texels[at.y * texture.stride + at.x]
                   : 0;
    }

    /// Where tiles overlap, a pixel has several texels. The nth of each pixel goes into plane n, and the planes are
    /// drawn in turn.
    void draw_row(const SampleRow& row, const Area& area, const TexelWriter& writer) {
        constexpr std::size_t plane_size = LineSampling::most_samples + scratch_slack;
        thread_local std::vector<std::uint32_t> planes;
        planes.clear();
        const Offset origin = painter_.layer().origin;
        const Box64 limit = read_.limit();
        for (std::int32_t x = 0; x < area.width(); ++x) {
            const Offset sample{row.pixel(area.x() + x).x - origin.x, row.pixel(area.x() + x).y - origin.y};
            auto next = static_cast<std::size_t>(x);
            const Box64 anchors = points_touching(Box64{0, 0, 1, 1}.moved(sample), cells_.tile_bounds()) & anchors_;
            source_.lattice.walk(anchors, limit, [&](Offset cell, Offset anchor) {
                const std::uint32_t texel = texel_of(read_(cell), {sample.x - anchor.x, sample.y - anchor.y});
                while (texel >= alpha_bits && writer.occludes() && next >= plane_size) {
                    planes[next -= plane_size] = 0;
                }
                if (texel != 0) {
                    planes.resize(std::max(planes.size(), next - static_cast<std::size_t>(x) + plane_size));
                    planes[std::exchange(next, next + plane_size)] = texel;
                }
            });
        }
        for (std::size_t first = 0; first < planes.size(); first += plane_size) {
            submit_texels(painter_.context(), writer, &planes[first], area);
        }
    }

    const LayerPainter& painter_;
    const CellSource& source_;
    const CellLayer& cells_;
    const TileCache& tiles_;
    Box64 anchors_;
    CellStore::Reader read_;

    /// A cache of look_up(), and what the tiles that have been in it have in common.
    std::array<Tile, 256> known_{};
    std::int32_t stride_ = 0;
    bool all_opaque_ = true;
};

/// It must not depend on the clip, since stretched and rotated tiles are not sampled alike in the two ways.
bool faster_by_pixel(const Projection& projection, const CellSource& source) {
    const double tried_per_pixel = source.lattice.walk_length(source.cells.tile_bounds());
    if (!projection.affine()) {
        return tried_per_pixel <= 256 || source.wrap_x || source.wrap_y;
    }
    constexpr std::int64_t side = 1 << 24;
    constexpr double tries_per_draw = 30;
    const double seen = side * projection.zoom();
    return source.lattice.walk_length({0, 0, side, side}) / (seen * seen) * tries_per_draw > tried_per_pixel;
}

} // namespace

bool sample_cells(const LayerPainter& painter, const CellSource& source, const Box64& anchors) {
    if (source.cells.all_suit_grid()) {
        CellSampler(painter, source, anchors).draw_by_table(painter.context().bounds);
    } else if (faster_by_pixel(*painter.projection(), source)) {
        CellSampler(painter, source, anchors).draw_by_pixel(painter.context().bounds);
    } else {
        return false;
    }
    return true;
}

} // namespace blitloom::detail
