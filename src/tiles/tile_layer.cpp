#include <blitloom/error.hpp>
#include <blitloom/layer.hpp>

#include "tiles/cell_layer.hpp"
#include <blitloom/describe.hpp>

namespace blitloom {
namespace {

void check_count(Rect places, std::size_t count) {
    if (static_cast<std::int64_t>(count) != std::int64_t{places.width} * places.height) {
        throw Error(ErrorCode::invalid_argument,
                    std::to_string(count) + " cells do not fill an area of " + describe(places.size()));
    }
}

} // namespace

TileLayer::TileLayer(detail::MapState& map, std::optional<Size> size)
    : Layer(LayerKind::tiles, map),
      cells_(std::make_unique<detail::CellLayer>(map, size ? detail::CellStore({0, 0, size->width, size->height}, {})
                                                           : detail::CellStore())) {}

TileLayer::TileLayer(const TileLayer& other, detail::MapState& map)
    : Layer(other, map), wrap_x(other.wrap_x), wrap_y(other.wrap_y),
      cells_(std::make_unique<detail::CellLayer>(*other.cells_, map)) {}

TileLayer::~TileLayer() = default;

Rect TileLayer::area() const {
    return cells_->store().area().rect();
}

Cell TileLayer::at(Point place) const {
    detail::CellStore::Reader read(cells_->store(), wrap_x, wrap_y);
    return read.limit().contains({place.x, place.y}) ? read({place.x, place.y}) : Cell{};
}

void TileLayer::set(Point place, Cell cell) {
    paste({place.x, place.y, 1, 1}, {&cell, 1});
}

void TileLayer::fill(Rect places, Cell cell) {
    cells_->store().check(places);
    cells_->register_tiles(places, {&cell, 1});
    const std::vector<Cell> row(static_cast<std::size_t>(places.width), cell);
    cells_->write(places, row.data(), 0);
}

void TileLayer::paste(Rect places, std::span<const Cell> cells) {
    cells_->store().check(places);
    check_count(places, cells.size());
    cells_->register_tiles(places, cells);
    cells_->write(places, cells.data(), static_cast<std::size_t>(places.width));
}

void TileLayer::assign(Rect places, std::vector<Cell> cells) {
    check_count(places, cells.size());
    auto fresh = std::make_unique<detail::CellLayer>(map_, detail::CellStore(places, std::move(cells)));
    fresh->register_tiles(places, fresh->store().table());
    cells_ = std::move(fresh);
}

} // namespace blitloom
