#include "tiles/cell_store.hpp"

#include <blitloom/error.hpp>
#include <blitloom/layer.hpp>

#include <blitloom/describe.hpp>

#include <algorithm>
#include <string>

namespace blitloom::detail {
namespace {

std::string describe_places(Rect places) {
    return describe(places.size()) + " cells at (" + std::to_string(places.x) + ", " + std::to_string(places.y) + ")";
}

void check_limits(Rect places) {
    constexpr std::int32_t most = TileLayer::max_cells;
    if (places.width < 0 || places.height < 0) {
        throw Error(ErrorCode::invalid_argument, "there cannot be " + describe_places(places));
    }
    if (std::int64_t{places.width} * places.height > most || !Rect{-most, -most, 2 * most, 2 * most}.encloses(places)) {
        throw Error(ErrorCode::limit_exceeded, describe_places(places) + " are past the limit of " +
                                                   std::to_string(most) + " in number and in distance");
    }
}

} // namespace

CellStore::CellStore(Rect area, std::vector<Cell> cells)
    : infinite_(false), area_(Box64::of(area)), table_(std::move(cells)) {
    check_limits(area);
}

void CellStore::check(Rect places) const {
    if (!infinite_ && !area_.rect().encloses(places)) {
        throw Error(ErrorCode::invalid_argument,
                    describe_places(places) + " do not lie inside a layer of " + describe_places(area_.rect()));
    }
    check_limits(places);
}

void CellStore::write(Rect places, const Cell* cells, std::size_t stride) {
    if (places.empty()) {
        return;
    }
    if (infinite_) {
        const Box64 squares = squares_of(Box64::of(places), block_shift);
        for (std::int64_t y = squares.top; y < squares.bottom; ++y) {
            for (std::int64_t x = squares.left; x < squares.right; ++x) {
                write_block({x, y}, Box64::of(places), cells, stride);
            }
        }
        return;
    }
    table_.resize(static_cast<std::size_t>(area_.width() * area_.height()));
    for (std::int64_t y = places.y; y < places.bottom(); ++y, cells += stride) {
        std::copy_n(cells, places.width, table_.begin() + (y - area_.top) * area_.width() + (places.x - area_.left));
    }
}

void CellStore::write_block(Offset square, const Box64& places, const Cell* cells, std::size_t stride) {
    const Box64 whole = Box64{0, 0, block_side, block_side}.moved({square.x * block_side, square.y * block_side});
    const Box64 part = whole & places;
    const auto all_empty = [](std::span<const Cell> some) {
        return std::all_of(some.begin(), some.end(), [](Cell cell) { return cell.empty(); });
    };
    auto found = blocks_.find(square);
    bool only_clears = true;
    for (std::int64_t y = part.top; y < part.bottom; ++y) {
        const std::span row(cells + static_cast<std::size_t>(y - places.top) * stride + (part.left - places.left),
                            static_cast<std::size_t>(part.width()));
        only_clears = only_clears && all_empty(row);
        if (found == blocks_.end()) {
            if (only_clears) {
                continue;
            }
            found = blocks_.try_emplace(square).first;
            area_ = area_ | whole;
        }
        std::copy(row.begin(), row.end(), &found->second[index_in_block({part.left, y})]);
    }
    if (only_clears && found != blocks_.end() && all_empty(found->second)) {
        blocks_.erase(found);
    }
}

} // namespace blitloom::detail
