#pragma once

#include "window/old_input.hpp"

#include <blitloom/image.hpp>

#include <memory>
#include <stdexcept>
#include <string>

namespace blitloom::window {

/// There is nowhere to open a window: no display, or no SDL2.
class NoDisplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A resizable window. It is all that the viewer and the examples know of SDL, which is loaded only when a window is
/// opened: linking it would add several milliseconds to every start of the program.
class Window {
public:
    /// `size` is reduced to fit the desktop. Throws NoDisplay.
    Window(const std::string& title, Size size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Waits until the next frame is due, 60 times a second.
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
