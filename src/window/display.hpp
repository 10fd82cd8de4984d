#pragma once

// The design of blitloom::window. A Display is the little that differs between a real window and a scripted one: it
// lends pixels, gives events in those pixels, and has a clock. Window does the rest once for both: it paces frames,
// scales them with an ordinary draw, maps the mouse back into the frame, and feeds the events to an Input. So a game
// under a script runs the same code as on a desktop, and only the files named sdl_* know of SDL.

#include <blitloom/window.hpp>

namespace blitloom::windowing {

using Time = std::chrono::nanoseconds;

class Display {
public:
    Display() = default;
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    virtual ~Display() = default;

    /// The time since some fixed moment.
    [[nodiscard]] virtual Time now() const = 0;
    /// Waits for a frame that is due at this time.
    virtual void wait_for_frame(Time due) = 0;
    /// Appends what has happened, after waiting at most `longest` for something to. Positions are the window's pixels.
    virtual void read_events(std::vector<Event>& events, std::chrono::milliseconds longest) = 0;

    /// xrgb8888, of the window's present size.
    [[nodiscard]] virtual ImageView pixels() = 0;
    virtual void present() = 0;

    /// See window_size().
    virtual void resize(Size frame, int scale) = 0;
    [[nodiscard]] virtual double pixel_density() const = 0;
    virtual void set_fullscreen(bool fullscreen) = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void set_cursor_visible(bool visible) = 0;
    virtual void move_mouse(Point to) = 0;
    virtual void set_text_input(bool on) = 0;
    virtual std::optional<int> show_message(const Message& message) = 0;
};

/// The size of a window for a frame: see WindowOptions::scale.
[[nodiscard]] Size window_size(Size frame, int scale, Size room);

/// Writes a message on standard error, for when nobody could answer it.
void print_message(const Message& message);

/// Throws NoDisplay.
[[nodiscard]] std::unique_ptr<Display> open_sdl_display(const std::string& title, Size frame,
                                                        const WindowOptions& options);
/// A message box that belongs to no window.
std::optional<int> show_sdl_message(const Message& message);

} // namespace blitloom::windowing
