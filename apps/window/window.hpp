#pragma once

#include <blitloom/image.hpp>

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace blitloom::window {

/// There is nowhere to open a window: no display, or no SDL2.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What the user did during one frame. It holds at most one key press and one drag, so that their order is kept.
struct Input {
    /// The window was closed, or Escape was pressed.
    bool quit = false;
    /// The window was resized or uncovered, and must be shown again.
    bool exposed = false;

    /// The arrow keys that are down, as -1, 0 or 1 along each axis. A tap counts for one frame.
    Point arrows;
    bool shift = false;
    bool space = false;
    /// The key that went down, as lower-case ASCII, or 0.
    char key = 0;

    Point mouse;
    /// Where a mouse button went down.
    std::optional<Point> grab;
    /// How far the mouse moved with a button down.
    Point drag;
    /// Notches of the wheel, away from the user.
    int wheel = 0;
};

/// A resizable window. It is all that the viewer and the examples know of SDL, which is loaded only when a window is
/// opened: linking it would add several milliseconds to every start of the program.
class Window {
public:
    static constexpr std::chrono::microseconds frame_period{1'000'000 / 60};

    /// `size` is reduced to fit the desktop. Throws NoDisplay.
    Window(const std::string& title, Size size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Waits until the next frame is due.
    [[nodiscard]] Input next_frame();

    /// The xrgb8888 pixels to draw on, of the window's present size. They are valid until next_frame().
    [[nodiscard]] ImageView pixels();
    /// Puts those pixels on the screen.
    void show();

    void set_title(const std::string& title);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace blitloom::window
