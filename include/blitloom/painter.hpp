#pragma once

#include <blitloom/draw_options.hpp>
#include <blitloom/grid.hpp>
#include <blitloom/image.hpp>
#include <blitloom/region.hpp>
#include <blitloom/sprite.hpp>

#include <cstdint>
#include <memory>

namespace blitloom {

struct Camera;

namespace detail {
class ClipMask;
struct Command;
struct Form;
struct Kernels;
struct PainterState;
class Recording;
} // namespace detail

/// The draws and clips that Canvas and DrawList share. Take a `Painter&` to work with either.
///
/// A clipped draw gives exactly the pixels of the unclipped one, masked by the clip, at every coordinate. What is off
/// screen draws nothing and costs next to nothing. A source may overlap the target. A misuse throws Error, whether or
/// not the draw is visible, and draws nothing.
///
/// One thread uses a painter at a time, and painters on different threads need targets that share no pixel.
class Painter {
public:
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    [[nodiscard]] const ImageView& target() const { return target_; }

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
    [[nodiscard]] Rect clip_bounds() const { return bounds_.rect(); }
    [[nodiscard]] Region clip() const;

    /// Sets pixels to a raw value, cut to the pixel's size.
    void fill(Rect area, std::uint32_t pixel);
    /// As if an image of that raw value, in the target's format, were drawn with the blend.
    void fill(Rect area, std::uint32_t pixel, Blend blend);
    /// Blends a colour onto a true-colour target.
    void fill(Rect area, Color color, Blend blend = Blend::normal);
    /// Sets everything inside the clip.
    void clear(std::uint32_t pixel = 0) { fill(target_.rect(), pixel); }
    void clear(Color color) { fill(target_.rect(), color, Blend::copy); }

    /// Draws with the top-left corner at `at`.
    void draw(const Sprite& sprite, Point at);
    void draw(const Sprite& sprite, Point at, Flip flip);
    void draw(const Sprite& sprite, Point at, const DrawOptions& options);
    /// Draws pixels where they lie. For art that is drawn often and has holes, a Sprite is faster.
    void draw(const ConstImageView& image, Point at);
    void draw(const ConstImageView& image, Point at, const DrawOptions& options);
    /// Draws each tile with `options`, which may not flip, stretch or turn. The cost follows the visible cells.
    void draw(const Grid& grid, Offset at, const DrawOptions& options = {});

    /// Draws a map or a layer as the camera sees it.
    template <class Scene>
    requires requires(const Scene& scene, Painter& painter, const Camera& camera) { scene.draw_on(painter, camera); }
    void draw(const Scene& scene, const Camera& camera) { scene.draw_on(*this, camera); }

protected:
    /// With a recording, draws go there instead of onto the target.
    Painter(const ImageView& target, detail::Recording* recording);
    Painter(Painter&& other) noexcept;
    Painter& operator=(Painter&& other) noexcept;
    ~Painter();

    void retarget(const ImageView& target);

private:
    detail::PainterState& state();
    void clip_changed();
    void submit(const detail::Command& command);
    void draw_prepared(const Sprite& sprite, Point at, Flip flip);
    void prepare_and_draw(const detail::SpriteData& sprite, Point at, Flip flip);
    void draw_form(const detail::Form& form, Point at);
    void draw_cut(const detail::Form& form, Point at);
    void draw_clipped(const detail::Form& form, Point at);
    void record(const detail::Form& form, Point at);

    ImageView target_;
    Box bounds_;
    /// For a Canvas whose clip is more than its bounds.
    detail::ClipMask* mask_ = nullptr;
    const detail::Kernels* kernels_;
    detail::Recording* recording_;
    /// Made on first need, so that a short-lived Canvas allocates nothing.
    std::unique_ptr<detail::PainterState> state_;
};

/// Narrows a painter's clip for as long as it lives.
class ClipScope {
public:
    ClipScope(Painter& painter, Rect boundary) : painter_(painter) { painter.push_clip(boundary); }
    ClipScope(Painter& painter, const Region& region) : painter_(painter) { painter.push_clip(region); }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    /// Its own push is there to undo, so nothing is thrown.
    ~ClipScope() { painter_.pop_clip(); } // NOLINT(bugprone-exception-escape)

private:
    Painter& painter_;
};

} // namespace blitloom
