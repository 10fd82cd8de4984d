#pragma once

#include "tiles/zone.hpp"

#include <cstddef>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// Finds the objects that touch an area, in time that follows the area and the answer. Each object is kept in the
/// square that holds its top-left corner, in the finest of several grids whose squares are no smaller than it is.
class ObjectIndex {
public:
    struct Found {
        double depth = 0;
        std::size_t index = 0;
    };

    /// Enters or moves an object. With empty bounds it is never found.
    void set(std::size_t index, const Zone& bounds, double depth);
    /// Later objects move down by one index.
    void remove(std::size_t index);

    [[nodiscard]] bool empty() const { return grids_.empty(); }
    /// Appends them in no particular order.
    void find(const Zone& area, std::vector<Found>& found) const;

private:
    static constexpr int finest_shift = 8;
    static constexpr int shift_step = 2;

    struct Entry {
        Zone bounds;
        Found object;
    };
    using Square = std::vector<Entry>;

    struct Place {
        /// Null when it is not entered.
        Square* square = nullptr;
        std::size_t position = 0;
    };

    [[nodiscard]] static int shift_for(const Zone& bounds);
    void take_out(std::size_t index);

    /// By the shift that gives the side of their squares.
    std::unordered_map<int, std::unordered_map<Offset, Square, OffsetHash>> grids_;
    std::vector<Place> places_;
};

} // namespace blitloom::detail
