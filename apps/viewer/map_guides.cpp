#include "viewer/map_guides.hpp"

#include <array>
#include <cmath>

namespace blitloom::viewer {
namespace {

using Placed = MapGuides::Placed;

constexpr Color grid_color{0, 0, 0, 110};
constexpr Color border_color{255, 255, 255, 150};
constexpr Color marker_color = Color::rgb(0xffc857);

bool is_staggered(const MapLayout& layout) {
    return layout.orientation == Orientation::staggered || layout.orientation == Orientation::hexagonal;
}

/// Turns the corners of one map's cells into pixels of the window.
class CellShapes {
public:
    CellShapes(const Placed& placed, const View& view) : placed_(placed), map_(*placed.map), view_(view) {}

    /// Where the lines of a grid that is not staggered cross.
    [[nodiscard]] Point crossing(std::int64_t column, std::int64_t row) const {
        // Objects on an isometric map count both axes in the height of a cell.
        const Size cell = map_.layout().cell_size;
        const std::int64_t across = map_.layout().orientation == Orientation::isometric ? cell.height : cell.width;
        return in_window(
            map_.object_to_pixel({static_cast<double>(column * across), static_cast<double>(row * cell.height)}));
    }

    /// In order round the cell. Those of a staggered cell are a hexagon's, with two sides of no length.
    [[nodiscard]] std::vector<Point> corners(Point cell) const {
        const MapLayout& layout = map_.layout();
        if (!is_staggered(layout)) {
            const std::int64_t x = cell.x;
            const std::int64_t y = cell.y;
            return {crossing(x, y), crossing(x + 1, y), crossing(x + 1, y + 1), crossing(x, y + 1)};
        }
        // `along` is the axis of the hexagon's points, and `across` the other.
        const Size size = flipped(layout.cell_size, layout.stagger_x ? Flip::transpose : Flip::none);
        const int side = layout.orientation == Orientation::hexagonal ? layout.hex_side : 0;
        const int half = size.width / 2;
        const int slope = (size.height - side) / 2;
        const Offset corner = map_.cell_to_pixel(cell);
        const auto at = [&](int across, int along) {
            return in_window({static_cast<double>(corner.x + (layout.stagger_x ? along : across)),
                              static_cast<double>(corner.y + (layout.stagger_x ? across : along))});
        };
        return {at(0, slope + side),       at(0, slope), at(half, 0), at(2 * half, slope), at(2 * half, slope + side),
                at(half, 2 * slope + side)};
    }

private:
    [[nodiscard]] Point in_window(Vec2 pixel) const {
        const Vec2 place =
            view_.to_window({pixel.x + static_cast<double>(placed_.at.x), pixel.y + static_cast<double>(placed_.at.y)});
        return {saturate(std::llround(place.x)), saturate(std::llround(place.y))};
    }

    const Placed& placed_;
    const Map& map_;
    const View& view_;
};

void draw_cells(Painter& painter, const Placed& placed, const View& view, Rect seen) {
    const MapLayout& layout = placed.map->layout();
    const int least_side = is_staggered(layout) ? 12 : 5;
    if (std::min(layout.cell_size.width, layout.cell_size.height) * view.zoom < least_side) {
        return;
    }
    Rect cells = placed.map->cells_under(
        {saturate(seen.x - placed.at.x), saturate(seen.y - placed.at.y), seen.width, seen.height});
    cells = layout.infinite ? cells : intersect(cells, {0, 0, layout.size.width, layout.size.height});
    const CellShapes shapes(placed, view);
    if (is_staggered(layout)) {
        // The other three sides belong to the neighbours, except at the map's edge.
        for (std::int32_t y = cells.y; y < cells.bottom(); ++y) {
            for (std::int32_t x = cells.x; x < cells.right(); ++x) {
                std::vector<Point> corners = shapes.corners({x, y});
                const bool inner = x > cells.x && y > cells.y && x + 1 < cells.right() && y + 2 < cells.bottom();
                corners.resize(inner ? 4 : 7, Point(corners.front()));
                painter.draw_polyline(corners, grid_color, {.last_pixel = false});
            }
        }
    } else if (!cells.empty()) {
        for (std::int64_t x = cells.x; x <= cells.right(); ++x) {
            painter.draw_line(shapes.crossing(x, cells.y), shapes.crossing(x, cells.bottom()), grid_color);
        }
        for (std::int64_t y = cells.y; y <= cells.bottom(); ++y) {
            painter.draw_line(shapes.crossing(cells.x, y), shapes.crossing(cells.right(), y), grid_color);
        }
    }
}

std::string pair_text(std::int64_t x, std::int64_t y) {
    return std::to_string(x) + "," + std::to_string(y);
}

/// How far a layer lies from its map's corner, by its offsets and its parallax. Nothing if it is hidden.
std::optional<Offset> shift_of(const Layer& layer, const Placed& placed, std::optional<Vec2> centre) {
    Vec2 shift;
    Vec2 factor{1, 1};
    for (const Layer* outer = &layer; outer != placed.holder; outer = outer->parent()) {
        if (!outer->visible) {
            return std::nullopt;
        }
        shift = {shift.x + outer->offset.x, shift.y + outer->offset.y};
        factor = {factor.x * outer->parallax.x, factor.y * outer->parallax.y};
    }
    if (centre) {
        const Vec2 origin = placed.map->parallax_origin();
        shift.x += (1 - factor.x) * (centre->x - static_cast<double>(placed.at.x) - origin.x);
        shift.y += (1 - factor.y) * (centre->y - static_cast<double>(placed.at.y) - origin.y);
    }
    const auto whole = [](double value) { return std::llround(std::floor(std::clamp(value + 0.5, -0x1p40, 0x1p40))); };
    return Offset{whole(shift.x), whole(shift.y)};
}

Finding describe_tile(const Map& map, const Layer& layer, Cell cell) {
    constexpr std::array flips{"",          ", flipped diagonally", ", flipped vertically", ", turned left",
                               ", flipped", ", turned right",       ", turned half",        ", flipped diagonally"};
    const MapTileset& owner = *map.tileset_of(cell);
    const std::uint32_t id = cell.tile() - owner.first;
    const std::string& type = map.tile(cell).type;
    return {layer.name + ": " + owner.tileset->name + " tile " + std::to_string(id) + " (gid " +
                std::to_string(cell.tile()) + ")" + (type.empty() ? "" : " " + type) +
                flips[static_cast<std::size_t>(cell.flip())],
            owner.tileset->sprite(id), cell.flip()};
}

} // namespace

MapGuides::MapGuides(const Map& map) {
    for (std::size_t index = 0; index < map.root().size(); ++index) {
        if (const auto* holder = map.root()[index].as<MapLayer>()) {
            const Offset at{std::llround(holder->offset.x), std::llround(holder->offset.y)};
            const Rect own = holder->map().bounds();
            maps_.push_back(
                {&holder->map(), holder, at, {saturate(at.x + own.x), saturate(at.y + own.y), own.width, own.height}});
        }
    }
    if (maps_.empty()) {
        maps_.push_back({.map = &map, .bounds = map.bounds()});
    }
}

const Placed* MapGuides::map_at(Offset pixel) const {
    const auto found = std::find_if(maps_.rbegin(), maps_.rend(), [&](const Placed& placed) {
        return placed.holder == nullptr ||
               (placed.holder->visible && placed.bounds.contains({saturate(pixel.x), saturate(pixel.y)}));
    });
    return found != maps_.rend() ? &*found : nullptr;
}

void MapGuides::draw_grid(Painter& painter, const View& view) const {
    const Rect seen = view.visible(painter.target().size());
    for (const Placed& placed : maps_) {
        if (placed.holder == nullptr) {
            draw_cells(painter, placed, view, seen);
        } else if (placed.holder->visible && intersects(placed.bounds, seen)) {
            draw_cells(painter, placed, view, intersect(placed.bounds, seen));
            const Box box = Box::of(placed.bounds);
            const Vec2 first = view.to_window({1.0 * box.left, 1.0 * box.top});
            const Vec2 last = view.to_window({1.0 * box.right, 1.0 * box.bottom});
            const auto near = [](double place) { return saturate(std::llround(std::clamp(place, -2.0, 1e6))); };
            painter.draw_rect(Box{near(first.x), near(first.y), near(last.x + 1), near(last.y + 1)}.rect(),
                              border_color);
        }
    }
}

void MapGuides::mark_cell(Painter& painter, const View& view, Point pointer) const {
    const Offset pixel = view.pixel_at(pointer);
    if (const Placed* placed = map_at(pixel)) {
        const Point cell = placed->map->pixel_to_cell({pixel.x - placed->at.x, pixel.y - placed->at.y});
        const std::vector<Point> corners = CellShapes(*placed, view).corners(cell);
        painter.draw_polygon(corners, grid_color, {.width = 3});
        painter.draw_polygon(corners, marker_color);
    }
}

std::vector<Finding> MapGuides::inspect(Offset pixel, std::optional<Vec2> centre) const {
    std::vector<Finding> findings{{"pixel " + pair_text(pixel.x, pixel.y)}};
    const Placed* placed = map_at(pixel);
    if (placed == nullptr) {
        return findings;
    }
    const Map& map = *placed->map;
    const Offset own{pixel.x - placed->at.x, pixel.y - placed->at.y};
    const Point place = map.pixel_to_cell(own);
    findings[0].text += "  cell " + pair_text(place.x, place.y);
    findings[0].text += placed->holder != nullptr ? " of " + placed->holder->name : "";
    const std::vector<const Layer*> layers = map.layers();
    std::for_each(layers.rbegin(), layers.rend(), [&](const Layer* layer) {
        const auto* tiles = layer->as<TileLayer>();
        if (const std::optional<Offset> shift = tiles != nullptr ? shift_of(*layer, *placed, centre) : std::nullopt) {
            if (const Cell cell = tiles->at(map.pixel_to_cell({own.x - shift->x, own.y - shift->y})); !cell.empty()) {
                findings.push_back(describe_tile(map, *layer, cell));
            }
        }
    });
    return findings;
}

} // namespace blitloom::viewer
