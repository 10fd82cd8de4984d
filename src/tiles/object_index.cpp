#include "tiles/object_index.hpp"

#include <utility>

namespace blitloom::detail {

ObjectIndex::ObjectIndex(const ObjectIndex& other) : grids_(other.grids_), places_(other.places_.size()) {
    for (auto& [shift, grid] : grids_) {
        for (auto& [corner, square] : grid) {
            for (std::size_t position = 0; position < square.size(); ++position) {
                places_[square[position].object.index] = {&square, position};
            }
        }
    }
}

int ObjectIndex::shift_for(const Box64& bounds) {
    int shift = finest_shift;
    while (std::max(bounds.width(), bounds.height()) > std::int64_t{1} << shift) {
        shift += shift_step;
    }
    return shift;
}

void ObjectIndex::take_out(std::size_t index) {
    const Place place = places_[index];
    if (place.square == nullptr) {
        return;
    }
    Square& square = *place.square;
    const Box64 bounds = square[place.position].bounds;
    square[place.position] = square.back();
    places_[square.back().object.index].position = place.position;
    places_[index] = {};
    square.pop_back();
    if (square.empty()) {
        const int shift = shift_for(bounds);
        grids_[shift].erase({bounds.left >> shift, bounds.top >> shift});
    }
}

void ObjectIndex::set(const Entry& entry) {
    const std::size_t index = entry.object.index;
    const Box64& bounds = entry.bounds;
    places_.resize(std::max(places_.size(), index + 1));
    if (bounds.empty()) {
        take_out(index);
        return;
    }
    const int shift = shift_for(bounds);
    Square& square = grids_[shift][{bounds.left >> shift, bounds.top >> shift}];
    if (places_[index].square == &square) {
        square[places_[index].position] = entry;
        return;
    }
    square.push_back(entry);
    take_out(index);
    places_[index] = {&square, square.size() - 1};
}

void ObjectIndex::remove(std::size_t index) {
    take_out(index);
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(index));
    for (; index < places_.size(); ++index) {
        if (const Place& place = places_[index]; place.square != nullptr) {
            (*place.square)[place.position].object.index = index;
        }
    }
}

Box64 ObjectIndex::bounds() const {
    Box64 all;
    for (const Place& place : places_) {
        all = place.square != nullptr ? all | (*place.square)[place.position].bounds : all;
    }
    return all;
}

void ObjectIndex::find(const Box64& area, std::vector<Found>& found) const {
    const auto search = [&](const Square& square) {
        for (const Entry& entry : square) {
            if (!(entry.bounds & area).empty()) {
                found.push_back(entry.object);
            }
        }
    };
    for (const auto& [shift, grid] : grids_) {
        const Box64 squares = squares_of(area, shift);
        // A camera that is zoomed far out sees more squares than there are.
        if (static_cast<double>(squares.width()) * static_cast<double>(squares.height()) >
            static_cast<double>(grid.size())) {
            for (const auto& [corner, square] : grid) {
                search(square);
            }
            continue;
        }
        for (std::int64_t y = squares.top - 1; y < squares.bottom; ++y) {
            for (std::int64_t x = squares.left - 1; x < squares.right; ++x) {
                if (const auto square = grid.find({x, y}); square != grid.end()) {
                    search(square->second);
                }
            }
        }
    }
}

} // namespace blitloom::detail
