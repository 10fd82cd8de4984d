#pragma once

#include <blitloom/painter.hpp>

#include "tiles/art.hpp"
#include "tiles/zone.hpp"

namespace blitloom::detail {

/// The bits of a cell that turn its tile: on a hexagonal map by 60 and 120 degrees, and on any other by transposing.
[[nodiscard]] constexpr std::uint32_t turning_bits(bool hexagonal) {
    return hexagonal ? 0x30000000U : 0x20000000U;
}

/// A tile that is to fill a box, before its tileset's offset and its flip have their say.
struct Placement {
    Cell cell{};
    bool hexagonal = false;
    /// The box, from `about`. A negative side mirrors the tile.
    Vec2 corner{};
    Vec2 size{};
    /// The whole is turned clockwise about this point, in degrees.
    Vec2 about{};
    double angle = 0;
};

/// One frame of a placed tile, as a draw. Each edge is rounded by itself, so that tiles which touch leave no seam.
class Stamp {
public:
    Stamp(const Placement& placement, const Tileset& tileset, Size frame);

    /// Around all that it draws.
    [[nodiscard]] const Zone& bounds() const { return bounds_; }

    [[nodiscard]] Flip flip() const { return flip_; }
    /// Whether it shows a frame of this size, neither stretched nor turned, within bounds().
    [[nodiscard]] bool keeps(Size frame) const { return angle_ == 0 && box_.rect().size() == flipped(frame, flip_); }

    /// Draws it moved by `origin`, with the colours and the blend of `options`.
    void draw(Painter& painter, const Sprite& frame, Offset origin, DrawOptions options) const;

private:
    void turn(Vec2 centre, Vec2 size, double angle);

    /// Before it is turned.
    Zone box_;
    Zone bounds_;
    Flip flip_ = Flip::none;
    double angle_ = 0;
    Vec2 pivot_;
};

/// Around all that a placed tile draws in any of its frames.
[[nodiscard]] Zone reach_of(const Placement& placement, const Slot& slot);

} // namespace blitloom::detail
