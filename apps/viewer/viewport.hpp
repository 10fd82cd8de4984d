#pragma once

#include <blitloom/geometry.hpp>

#include <optional>

namespace blitloom::viewer {

/// Which part of a scene the window shows, and how large.
struct View {
    /// The window's pixels to one of the scene's.
    double zoom = 1;
    /// The window's top-left corner on the zoomed scene. It is whole, so that a picture does not shimmer as it moves.
    Offset origin{};

    [[nodiscard]] Vec2 to_scene(Vec2 in_window) const;
    [[nodiscard]] Vec2 to_window(Vec2 in_scene) const;
    /// The scene's pixel in the middle of a pixel of the window.
    [[nodiscard]] Offset pixel_at(Point in_window) const;
    /// The scene's pixels that a window shows, in whole or in part.
    [[nodiscard]] Rect visible(Size window) const;

    friend bool operator==(const View&, const View&) = default;
};

/// The whole scene in the middle of a part of the window: shrunk to fit, or enlarged by a whole number up to 8.
[[nodiscard]] View fitting_view(Rect scene, Rect room);
/// At a given zoom. It centres the scene along each axis on which it fits. Along any other it shows the start, unless
/// `centred`.
[[nodiscard]] View starting_view(Rect scene, Rect room, double zoom, bool centred);

/// A View that the user steers. Panning is immediate, and zooming glides to its goal.
class Viewport {
public:
    explicit Viewport(View start) : now_(start), goal_(start) {}

    [[nodiscard]] const View& now() const { return now_; }
    [[nodiscard]] const View& goal() const { return goal_; }

    /// Moves by so many of the window's pixels, but takes the window's middle no further off the scene.
    void pan(Point by, Rect scene, Size window);
    /// Goes along the ladder of zooms, and no further out than `least`. What lies under `anchor` stays there.
    void zoom_by(int steps, Point anchor, double least);
    void glide_to(View goal);
    /// Lets time pass.
    void glide(double seconds);

private:
    View now_;
    View goal_;
    /// Where the glide began, and how much of it is done, from 0 to 1.
    View start_;
    double done_ = 1;
};

} // namespace blitloom::viewer
