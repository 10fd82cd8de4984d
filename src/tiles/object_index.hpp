#pragma once

#include <blitloom/draw_options.hpp>

#include "tiles/plane.hpp"

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

namespace blitloom::detail {

/// Finds the objects that touch an area, in time that follows the area and the answer. Each object is kept in the
/// square that holds its top-left corner, in the finest of several grids whose squares are no smaller than it is.
class ObjectIndex {
public:
    struct PlainDraw {
        Point at{};
        std::uint32_t slot = 0;
        Flip flip = Flip::none;
    };

    struct Found {
        double depth = 0;
        std::size_t index = 0;
        /// Set when the object is one unchanged sprite, which is then drawn without reading the object.
        std::optional<PlainDraw> plain{};
    };

    struct Entry {
        /// With empty bounds it is never found.
        Box64 bounds{};
        Found object{};
    };

    ObjectIndex() = default;
    ObjectIndex(const ObjectIndex& other);
    ObjectIndex& operator=(const ObjectIndex&) = delete;
    ~ObjectIndex() = default;

    /// Enters or moves an object.
    void set(const Entry& entry);
    /// Later objects move down by one index.
    void remove(std::size_t index);

    [[nodiscard]] bool empty() const { return grids_.empty(); }
    /// Around all objects.
    [[nodiscard]] Box64 bounds() const;
    /// Appends them in no particular order.
    void find(const Box64& area, std::vector<Found>& found) const;

private:
    static constexpr int finest_shift = 8;
    static constexpr int shift_step = 2;

    using Square = std::vector<Entry>;

    struct Place {
        /// Null when it is not entered.
        Square* square = nullptr;
        std::size_t position = 0;
    };

    [[nodiscard]] static int shift_for(const Box64& bounds);
    void take_out(std::size_t index);

    /// By the shift that gives the side of their squares.
    std::unordered_map<int, std::unordered_map<Offset, Square, OffsetHash>> grids_;
    std::vector<Place> places_;
};

} // namespace blitloom::detail
