#pragma once

// A window for frames that are drawn on the CPU. Link blitloom::window, which is built where SDL2 is found.

#include <blitloom/api.h>
#include <blitloom/error.hpp>
#include <blitloom/image.hpp>
#include <blitloom/input.hpp>

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace blitloom {

/// There is nowhere to open a window. Its code is ErrorCode::io.
class BLITLOOM_API NoDisplay : public Error {
public:
    explicit NoDisplay(const std::string& cause) : Error(ErrorCode::io, "cannot open a window: " + cause) {}
};

/// How a frame is enlarged. It is centred, with black around it.
enum class Scaling : std::uint8_t {
    /// By the largest whole number that fits, so that all pixels are equal. A window that is too small gets `fit`.
    whole,
    /// As far as its proportions allow.
    fit,
    /// Over the whole window.
    stretch,
};

struct WindowOptions {
    /// The window opens at this many times the frame's size, or as much of that as the desktop holds. 0 chooses the
    /// most that stays within the desktop and 1280 x 960, and is 1 under a script.
    int scale = 0;
    Scaling scaling = Scaling::whole;
    bool resizable = true;
    bool fullscreen = false;
    /// Frames a second. With 0, nothing waits.
    double frame_rate = 60;
    /// Whether Escape asks to close the window, as its close button does.
    bool escape_closes = false;
    /// Whether typing gives text events. It lets an input method take keys, so turn it on only while asking for text.
    bool text_input = false;
    bool controllers = true;
    /// Runs with no display and no waiting, on the input that this text describes, as in "press space\nwait 30\n
    /// save shot.png". The environment variable BLITLOOM_SCRIPT names a file that does the same for any program.
    std::optional<std::string> script{};
};

struct Message {
    enum class Kind : std::uint8_t { information, warning, error };

    std::string title{};
    std::string text{};
    std::vector<std::string> buttons{"OK"};
    Kind kind = Kind::information;
};

/// Shows frames, keeps their pace and gathers input:
///
///     Window window("Game", frame.size());
///     while (window.next_frame()) {
///         draw(frame, window.input(), window.milliseconds());
///         window.show(frame);
///     }
///
/// Use it from the main thread. A program has one window on the display at a time, and any number under scripts.
class BLITLOOM_API Window {
public:
    /// `frame` is the size of the frames to come, though show() takes any. Throws NoDisplay.
    Window(std::string_view title, Size frame, const WindowOptions& options = {});
    Window(Window&& other) noexcept;
    Window& operator=(Window&& other) noexcept;
    ~Window();

    /// wait_for_frame(), then poll().
    bool next_frame();
    /// Sleeps until the next frame is due. The first is due at once, and a program that falls behind is not rushed.
    void wait_for_frame();
    /// Replaces input() with what has happened since. Returns false when that includes a request to close. The window
    /// stays open until it is destroyed, so a program may ask first and go on.
    bool poll();
    /// poll(), once something has happened or the time has passed.
    bool wait_for_input(std::chrono::milliseconds longest);
    [[nodiscard]] const Input& input() const;
    /// Adds an event of your own to the next poll().
    void post(Event event);
    /// Makes the next poll() return false.
    void close() { post({.type = EventType::close}); }

    /// The number of the present frame, from 0.
    [[nodiscard]] std::int64_t frame_number() const;
    /// From the first frame to the present one. Under a script it follows from the frame's number alone.
    [[nodiscard]] std::int64_t milliseconds() const;
    /// From the last frame to the present one. It is at most a quarter of a second, or one frame, even after a stall.
    [[nodiscard]] double delta_seconds() const;

    /// Puts a frame of any size and format on the screen. An indexed one needs its palette.
    void show(const ConstImageView& frame);
    /// Where the frame lies among the window's pixels.
    [[nodiscard]] Rect frame_area() const;

    /// The window's own xrgb8888 pixels, for drawing at its full size with no copy. They last until the next poll()
    /// or change of size.
    [[nodiscard]] ImageView pixels();
    /// Puts those on the screen. The mouse is then given in them.
    void show();

    /// In pixels.
    [[nodiscard]] Size size() const;
    /// Pixels to each of the desktop's units: 2 on a typical high-DPI screen.
    [[nodiscard]] double pixel_density() const;
    /// Gives the window the size that it would open with for this frame and WindowOptions::scale.
    void resize(Size frame, int scale = 0);
    [[nodiscard]] bool fullscreen() const;
    /// Covers the desktop without changing its mode.
    void set_fullscreen(bool fullscreen);
    void set_scaling(Scaling scaling);
    void set_frame_rate(double frames_a_second);
    /// UTF-8. Control characters and stray bytes are shown as `\xNN`.
    void set_title(std::string_view title);
    [[nodiscard]] const std::string& title() const;
    void set_cursor_visible(bool visible);
    /// Moves the mouse to a pixel of the frame.
    void move_mouse(Point to);
    void set_text_input(bool on);

    [[nodiscard]] bool scripted() const;
    /// As the function below, in front of this window.
    std::optional<int> show_message(const Message& message);

private:
    struct State;

    std::unique_ptr<State> state_;
};

/// Shows a message box, and returns the index of the button that the user chose, or nothing if it was dismissed.
/// With no display, or under a script, it prints the message on standard error and returns nothing.
BLITLOOM_API std::optional<int> show_message(const Message& message);

} // namespace blitloom
