#pragma once

#include <blitloom/geometry.hpp>

#include <optional>

namespace blitloom::window {

/// What the user did during one frame. It holds at most one key press and one drag, so that their order is kept.
struct Input {
    /// The window was closed, or Escape was pressed.
    bool quit = false;
    /// The window was resized or uncovered, and must be shown again.
    bool exposed = false;

    /// The arrow keys that are down, as -1, 0 or 1 along each axis. A tap counts for one frame.
    Point arrows{};
    bool shift = false;
    bool space = false;
    /// The key that went down, as lower-case ASCII, or 0.
    char key = 0;

    Point mouse{};
    /// Where a mouse button went down.
    std::optional<Point> grab{};
    /// How far the mouse moved with a button down.
    Point drag{};
    /// Notches of the wheel, away from the user.
    int wheel = 0;
};

} // namespace blitloom::window
