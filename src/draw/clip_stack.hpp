#pragma once

#include "geometry/bands.hpp"

#include <cstdint>
#include <vector>

namespace blitloom::detail {

/// The boxes of a clip list. Two with one id have the same boxes.
struct ClipList {
    Boxes boxes;
    /// 0 for no clip list.
    std::uint64_t id = 0;
    /// How many pushes were open when it was made. Of the lists that can still come back, no two have the same.
    std::size_t depth = 0;
};

/// A painter's nested clips. Each is a box and perhaps a clip list. A rectangle inside a clip list shares that list's
/// boxes, so that what is made from them stays valid.
class ClipStack {
public:
    /// Drops every clip.
    void reset(const Box& target);

    /// Makes the clip the part of a box, or of canonical boxes, that lies inside the clips around it.
    void replace(const Box& box);
    void replace(Boxes boxes);
    void push();
    void pop();
    /// A name for the latest push, which no other has.
    [[nodiscard]] std::uint64_t last_push() const { return pushed_.back().name; }
    /// Pops that push and all after it, if it is still open.
    void pop_through(std::uint64_t push);

    /// The smallest box around the clip.
    [[nodiscard]] const Box& bounds() const { return current_.bounds; }
    /// It may reach past bounds(), and is valid until the clip changes.
    [[nodiscard]] ClipList list() const { return list_of(current_); }

private:
    struct Level {
        Box bounds;
        /// The list's boxes in the pool. Inner levels keep theirs from `end` on.
        std::size_t begin = 0;
        std::size_t end = 0;
        std::uint64_t id = 0;
        std::size_t depth = 0;
    };

    struct Pushed {
        Level level;
        std::uint64_t name;
    };

    [[nodiscard]] ClipList list_of(const Level& level) const {
        return {Boxes(pool_).subspan(level.begin, level.end - level.begin), level.id, level.depth};
    }
    [[nodiscard]] const Level& outer() const { return pushed_.empty() ? whole_ : pushed_.back().level; }

    Level whole_;
    Level current_;
    std::vector<Pushed> pushed_;
    std::vector<Box> pool_;
    std::vector<Box> scratch_;
    std::vector<Box> result_;
    std::uint64_t last_id_ = 0;
};

} // namespace blitloom::detail
