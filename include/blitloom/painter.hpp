#pragma once

#include <blitloom/api.h>
#include <blitloom/detail/context.hpp>
#include <blitloom/draw_options.hpp>
#include <blitloom/grid.hpp>
#include <blitloom/image.hpp>
#include <blitloom/region.hpp>
#include <blitloom/shapes.hpp>
#include <blitloom/sprite.hpp>
#include <blitloom/text.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace blitloom {

struct Camera;

/// One item of a batch.
struct SpriteDraw {
    const Sprite* sprite = nullptr;
    Point at{};
    /// Null for a plain draw.
    const DrawOptions* options = nullptr;
};

/// The draws and clips that Canvas and DrawList share. Take a `Painter&` to work with either.
///
/// A clipped draw gives exactly the pixels of the unclipped one, masked by the clip, at every coordinate. What is off
/// screen draws nothing and costs next to nothing. A source may overlap the target. A misuse throws Error, whether or
/// not the draw is visible, and draws nothing.
///
/// One thread uses a painter at a time, and painters on different threads need targets that share no pixel.
class BLITLOOM_API Painter {
public:
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    [[nodiscard]] const ImageView& target() const { return context_.image; }

    /// Replaces the clip. Inside a push_clip(), it still stays within the clips around that.
    void clip_to(Rect boundary);
    void clip_to(const Region& region);
    /// Undoes clip_to().
    void unclip();
    /// Narrows the clip until the matching pop_clip(). See also ClipScope.
    void push_clip(Rect boundary);
    void push_clip(const Region& region);
    void pop_clip();
    /// The smallest rectangle around what may be drawn on. It lies inside the target.
    [[nodiscard]] Rect clip_bounds() const { return context_.bounds.rect(); }
    [[nodiscard]] Region clip() const;

    /// Sets pixels to a raw value, cut to the pixel's size.
    void fill(Rect area, std::uint32_t pixel);
    /// As if an image of that raw value, in the target's format, were drawn with the blend.
    void fill(Rect area, std::uint32_t pixel, Blend blend);
    /// Blends a colour onto a true-colour target.
    void fill(Rect area, Color color, Blend blend = Blend::normal);
    /// Sets everything inside the clip.
    void clear(std::uint32_t pixel = 0) { fill(target().rect(), pixel); }
    void clear(Color color) { fill(target().rect(), color, Blend::copy); }

    /// Draws with the top-left corner at `at`.
    void draw(const Sprite& sprite, Point at);
    void draw(const Sprite& sprite, Point at, Flip flip);
    void draw(const Sprite& sprite, Point at, const DrawOptions& options);
    /// Batches: the same as drawing each in turn, but faster. One stops at its first misuse.
    void draw_many(const Sprite& sprite, std::span<const Point> positions, const DrawOptions& options = {});
    void draw_many(std::span<const SpriteDraw> draws);
    /// Draws pixels where they lie. For art that is drawn often and has holes, a Sprite is faster.
    void draw(const ConstImageView& image, Point at);
    void draw(const ConstImageView& image, Point at, const DrawOptions& options);
    /// Draws each tile with `options`, which may not flip, stretch or transform it. The cost follows the visible cells.
    void draw(const Grid& grid, Offset at, const DrawOptions& options = {});

    /// Draws a map or a layer as the camera sees it.
    template <class Scene>
    requires requires(const Scene& scene, Painter& painter, const Camera& camera) { scene.draw_on(painter, camera); }
    void draw(const Scene& scene, const Camera& camera) { scene.draw_on(*this, camera); }

    /// Repeats a sprite over an area, with one copy's corner `offset` from the area's. The options may flip it, but not
    /// stretch or transform it.
    void draw_tiled(const Sprite& sprite, Rect area, Point offset = {}, const DrawOptions& options = {});
    /// The options may not flip, stretch or transform it.
    void draw(const NineSlice& panel, Rect area, const DrawOptions& options = {});

    /// Draws UTF-8 text, in which "\n" starts a line. The style's alignments say which point of it lies at `at`.
    void draw_text(std::string_view text, Point at, const TextStyle& style = {});
    /// Wraps and aligns it in a box. What does not fit runs over, unless you clip to the box.
    void draw_text_box(std::string_view text, Rect box, const TextStyle& style = {});

    // Shapes. A `draw_` is the line around a shape, and a `fill_` its inside. A Point is the centre of that pixel.

    void draw_point(Point at, Ink ink, Blend blend = Blend::normal) { draw_points({&at, 1}, ink, blend); }
    /// The same as drawing each in turn, but faster.
    void draw_points(std::span<const Point> points, Ink ink, Blend blend = Blend::normal);
    /// It has both ends, and the same pixels in either direction.
    void draw_line(Point from, Point to, Ink ink, const Stroke& stroke = {});
    void draw_polyline(std::span<const Point> points, Ink ink, const Stroke& stroke = {});
    void draw_polygon(std::span<const Point> corners, Ink ink, const Stroke& stroke = {});
    /// Pixels on its left and top edges are inside and those on the others are not, so polygons that share an edge
    /// neither overlap nor leave a gap.
    void fill_polygon(std::span<const Point> corners, Ink ink, Blend blend = Blend::normal,
                      FillRule rule = FillRule::even_odd);
    void draw_rect(Rect area, Ink ink, const Stroke& stroke = {});
    void draw_rounded_rect(Rect area, std::int32_t radius, Ink ink, const Stroke& stroke = {});
    void fill_rounded_rect(Rect area, std::int32_t radius, Ink ink, Blend blend = Blend::normal);
    /// A circle is `2 * radius + 1` pixels across.
    void draw_circle(Point center, std::int32_t radius, Ink ink, const Stroke& stroke = {});
    void fill_circle(Point center, std::int32_t radius, Ink ink, Blend blend = Blend::normal);
    /// An ellipse touches all four sides of its bounds.
    void draw_ellipse(Rect bounds, Ink ink, const Stroke& stroke = {});
    void fill_ellipse(Rect bounds, Ink ink, Blend blend = Blend::normal);
    /// The parts of those two that lie between two directions.
    void draw_arc(Rect bounds, Angles angles, Ink ink, const Stroke& stroke = {});
    void fill_pie(Rect bounds, Angles angles, Ink ink, Blend blend = Blend::normal);

    /// For the library's own use.
    friend detail::Context& context_of(Painter& painter) { return painter.context_; }

protected:
    /// With a recording, draws go there instead of onto the target.
    Painter(const ImageView& target, detail::Recording* recording) : context_(target, recording) {}
    Painter(Painter&& other) noexcept = default;
    Painter& operator=(Painter&& other) noexcept = default;
    ~Painter() = default;

    void retarget(const ImageView& target);

private:
    friend class ClipScope;

    /// Names the latest push_clip(), so that it can be undone later.
    [[nodiscard]] std::uint64_t last_push() const;
    /// Undoes that push and all after it, unless it is undone already.
    void undo_push(std::uint64_t push) noexcept;

    detail::Context context_;
};

/// Narrows a painter's clip for as long as it lives. A reset() or pop_clip() in between ends it early.
class ClipScope {
public:
    ClipScope(Painter& painter, Rect boundary) : painter_(painter) {
        painter.push_clip(boundary);
        push_ = painter.last_push();
    }
    ClipScope(Painter& painter, const Region& region) : painter_(painter) {
        painter.push_clip(region);
        push_ = painter.last_push();
    }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    ~ClipScope() { painter_.undo_push(push_); }

private:
    Painter& painter_;
    std::uint64_t push_;
};

} // namespace blitloom
