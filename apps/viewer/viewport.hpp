#pragma once

#include <blitloom/geometry.hpp>

#include <optional>

namespace blitloom::viewer {

/// Which part of a scene the window shows, and how large.
class Viewport {
public:
    /// Centres the scene along each axis on which it fits. Along any other it shows the start, unless `centred`.
    Viewport(Rect scene, Size window, std::optional<int> zoom = {}, bool centred = false);

    [[nodiscard]] int zoom() const { return zoom_; }
    /// The scene's pixel that covers the window's top-left corner.
    [[nodiscard]] Offset corner() const;
    /// Where that pixel starts in the window: up to zoom() - 1 outside it.
    [[nodiscard]] Point overhang() const;

    void move_to(Point corner);
    /// Moves by so many of the window's pixels, but takes the window's middle no further off the scene.
    void pan(Point by, Rect scene, Size window);
    /// What lies under `anchor` stays there.
    void zoom_by(int steps, Point anchor);

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    int zoom_;
    /// The window's top-left corner on the zoomed scene.
    Offset origin_;
};

} // namespace blitloom::viewer
