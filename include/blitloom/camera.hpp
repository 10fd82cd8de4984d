#pragma once

#include <blitloom/api.h>
#include <blitloom/geometry.hpp>
#include <blitloom/transform.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace blitloom {

/// The straight line across a map that one row of the view shows.
struct BLITLOOM_API ScanLine {
    /// The point on the view's left edge, in map pixels from the camera's (x, y).
    Vec2 start{};
    /// From each pixel of the row to the next.
    Vec2 step{1, 0};
    /// A row of sky shows nothing.
    bool visible = true;

    /// Row `row` of a view that a transform takes to the map.
    [[nodiscard]] static ScanLine of(const Transform& view_to_map, std::int32_t row);
};

/// Which part of a map is seen, and where on the target: `canvas.draw(map, {x, y})`.
///
/// However it zooms or rotates, each pixel of the view shows the one map pixel under its centre. So pixel art stays
/// crisp, no seam opens between tiles, and the cost follows the pixels of the view.
struct BLITLOOM_API Camera {
    static constexpr double min_zoom = 1.0 / 65536;
    static constexpr double max_zoom = 4096;

    /// The map pixel in the top-left corner of the view, or at `anchor`. It may lie anywhere, between tiles or far off
    /// the map.
    std::int64_t x = 0;
    std::int64_t y = 0;
    /// The part of the target that shows the map, for a split screen. Nothing is drawn outside it. The default is the
    /// whole target, whatever the painter's clip.
    std::optional<Rect> view{};
    /// Whether parallax factors apply. They make the picture depend on the centre of the view, so turn them off to
    /// draw one large picture in pieces.
    bool parallax = true;

    /// The size of a map pixel on the target.
    double zoom = 1;
    /// Rotates the picture clockwise, in degrees.
    double angle = 0;
    /// The point of the view that shows the corner of map pixel (x, y). Zoom and rotation leave it in place.
    Vec2 anchor{};
    /// If there are any, row n of the view shows `lines[n]`, later rows show nothing, and zoom, angle, anchor and
    /// parallax do not apply. They are borrowed for the length of a draw. See Perspective.
    std::span<const ScanLine> lines{};

    /// Moves the camera so that a point of the map, which need not be whole, shows at a point of the target. Set the
    /// zoom and the angle first.
    void look_at(Vec2 map_point, Vec2 target_point);

    /// From the map to the target, without regard to `lines`.
    [[nodiscard]] Vec2 project(Vec2 map_point) const;
    /// From the target to the map. The centre of a target pixel lies half a pixel from its corner. A row that `lines`
    /// leaves blank gives NaN.
    [[nodiscard]] Vec2 unproject(Vec2 target_point) const;
    /// project() as a Transform.
    [[nodiscard]] Transform transform() const;

    /// Whether the picture is more than moved: zoomed, rotated or made of scan lines.
    [[nodiscard]] constexpr bool transformed() const { return zoom != 1 || angle != 0 || !lines.empty(); }

    /// Where the map's pixel (0, 0) lies on the target, unless it is transformed(). A position past 2^62 counts as
    /// that.
    [[nodiscard]] constexpr Offset origin() const {
        constexpr std::int64_t limit = std::int64_t{1} << 62;
        const Point corner = view.value_or(Rect{}).position();
        const Point moved = anchor == Vec2{} ? Point{} : whole_anchor();
        return {std::int64_t{corner.x} + moved.x - std::clamp(x, -limit, limit),
                std::int64_t{corner.y} + moved.y - std::clamp(y, -limit, limit)};
    }

    /// Where the corner of a map pixel lies on the target: `canvas.draw(hero, camera.to_target(position))`.
    [[nodiscard]] constexpr Point to_target(Point pixel) const {
        return transformed() ? project_pixel(pixel)
                             : Point{saturate(origin().x + pixel.x), saturate(origin().y + pixel.y)};
    }

private:
    [[nodiscard]] Point whole_anchor() const;
    [[nodiscard]] Point project_pixel(Point pixel) const;
};

/// The map as flat ground that is seen from above it, as in the Mode 7 of a racing game.
///
///     const std::vector<ScanLine> lines = perspective.scan_lines(240);
///     canvas.draw(map, {.lines = lines});
struct BLITLOOM_API Perspective {
    /// Where a point of the ground is seen, and how large a map pixel is there: for a sprite that stands on it.
    struct Projected {
        Vec2 at{};
        double scale = 1;
    };

    /// The point of the ground under the eye, from the camera's (x, y).
    Vec2 eye{};
    /// Of the eye, in map pixels.
    double height = 32;
    /// In degrees clockwise from the top of the map.
    double heading = 0;
    /// The point of the view that lies straight ahead, on the horizon.
    Vec2 vanishing_point{};
    /// In pixels of the view. Half the view's width gives a field of view of 90 degrees.
    double focal_length = 160;

    /// For the first rows of a view. Those above the horizon are not visible.
    [[nodiscard]] std::vector<ScanLine> scan_lines(std::int32_t rows) const;
    [[nodiscard]] ScanLine scan_line(std::int32_t row) const;
    /// In pixels of the view. Nothing for a point that is not in front of the eye.
    [[nodiscard]] std::optional<Projected> project(Vec2 ground) const;
};

} // namespace blitloom
