#pragma once

#include "geometry/bands.hpp"

#include <cstdint>
#include <vector>

namespace blitloom::detail {

/// The boxes of a clip list. Two with one id have the same boxes.
struct Shape {
    Boxes boxes;
    /// 0 for no clip list.
    std::uint64_t id = 0;
};

/// A painter's nested clips. Each is a box and perhaps a shape. A rectangle inside a clip list shares that list's
/// shape, so that what is made from the shape stays valid.
class ClipStack {
public:
    /// Drops every clip.
    void reset(const Box& target);

    /// Makes the clip the part of a box, or of canonical boxes, that lies inside the clips around it.
    void replace(const Box& box);
    void replace(Boxes boxes);
    void push();
    void pop();

    /// The smallest box around the clip.
    [[nodiscard]] const Box& bounds() const { return current_.bounds; }
    /// It may reach past bounds(), and is valid until the clip changes.
    [[nodiscard]] Shape shape() const { return shape_of(current_); }

private:
    struct Level {
        Box bounds;
        /// The shape's boxes in the pool. Inner levels keep theirs from `end` on.
        std::size_t begin = 0;
        std::size_t end = 0;
        std::uint64_t id = 0;
    };

    [[nodiscard]] Shape shape_of(const Level& level) const {
        return {Boxes(pool_).subspan(level.begin, level.end - level.begin), level.id};
    }
    [[nodiscard]] const Level& outer() const { return pushed_.empty() ? whole_ : pushed_.back(); }

    Level whole_;
    Level current_;
    std::vector<Level> pushed_;
    std::vector<Box> pool_;
    std::vector<Box> scratch_;
    std::vector<Box> result_;
    std::uint64_t last_id_ = 0;
};

} // namespace blitloom::detail
