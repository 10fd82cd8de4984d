#pragma once

// Which map pixel each target pixel shows, when the camera is transformed.
//
// Positions are on the camera's plane: map pixels from the camera's (x, y). Each row of the target samples a straight
// line of it, in fixed point. Sums are then exact, so a pixel gets the same sample whatever tile, clip or band asks.

#include <blitloom/camera.hpp>

#include "draw/context.hpp"
#include "tiles/plane.hpp"

#include <span>
#include <utility>

namespace blitloom::detail {

inline constexpr int fraction_bits = 24;
inline constexpr std::int64_t fixed_one = std::int64_t{1} << fraction_bits;

/// Where in a pixel it is sampled, along each axis. It is a hair past the centre, since at a zoom such as 1.5 centres
/// lie on the edges between map pixels, and rounding errors would decide.
inline constexpr double sample_point = 0.5 + 0x1p-10;

[[nodiscard]] Transform plane_to_view(const Camera& camera);
[[nodiscard]] Transform view_to_plane(const Camera& camera);
/// Throws for a zoom, an angle or an anchor that is out of range.
void check_camera(const Camera& camera);

/// Columns of the target, of which `right` is excluded.
struct Columns {
    std::int32_t left = 0;
    std::int32_t right = 0;

    [[nodiscard]] bool empty() const { return left >= right; }
};

/// Column x of a row of the target samples `start + x * step`, in fixed point.
struct SampleRow {
    Offset start;
    Offset step;
    bool visible = false;

    [[nodiscard]] Offset at(std::int32_t x) const { return {start.x + x * step.x, start.y + x * step.y}; }
    [[nodiscard]] Offset pixel(std::int32_t x) const { return {at(x).x >> fraction_bits, at(x).y >> fraction_bits}; }
    /// The row as a layer sees it that is moved by `by`, in fixed point.
    [[nodiscard]] SampleRow seen_from(Offset by) const { return {{start.x - by.x, start.y - by.y}, step, visible}; }
    /// Those of the columns whose samples lie in a box of whole pixels.
    [[nodiscard]] Columns within(Columns columns, const Box64& pixels) const;
};

class Projection {
public:
    /// For the rows of the context's bounds. They last until the draws have been made. A thread has one at a time.
    Projection(const Camera& camera, Rect view, Context& context);

    /// Whether one transform holds for all rows.
    [[nodiscard]] bool affine() const { return affine_; }
    [[nodiscard]] double zoom() const { return zoom_; }

    [[nodiscard]] const SampleRow& row(std::int32_t y) const { return rows_[static_cast<std::size_t>(y - top_)]; }
    /// From the plane to the target. With scan lines it holds for one row, and there may be none.
    [[nodiscard]] std::optional<Transform> to_target(std::int32_t y) const;

    /// Around the pixels of the plane that a part of the target shows, with one to spare on each side.
    [[nodiscard]] Box64 shown_in(const Box& part) const;
    /// The reverse: around the pixels within `bounds` that show a part of the plane, or a pixel next to it.
    [[nodiscard]] Area showing(const Box64& pixels, const Box& bounds) const;

private:
    std::span<const SampleRow> rows_;
    std::int32_t top_;
    bool affine_;
    double zoom_;
    Transform to_target_;
};

} // namespace blitloom::detail
