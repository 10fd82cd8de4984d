#pragma once

#include "window/window.hpp"

#include <blitloom/image.hpp>

#include <filesystem>
#include <memory>
#include <string>

/// What the examples share, so that each holds only its own idea. None of it is part of the library.
namespace example {

using blitloom::window::Input;

/// Shows an example's frames in a window, 60 a second and enlarged by a whole number:
///
///     example::Screen screen(argc, argv);
///     do {
///         draw(frame, screen.tick());
///     } while (screen.show(frame));
///
/// With no display, or with a folder as the program's argument, it runs for three seconds' worth of frames, writes
/// 0.png to 3.png a second apart, and says where.
class Screen {
public:
    Screen(int argc, char** argv);

    /// Takes a frame in any format; an indexed one needs its palette. Returns false when it is time to stop.
    bool show(const blitloom::ConstImageView& frame);

    /// The number of frames shown so far.
    [[nodiscard]] int tick() const { return tick_; }
    [[nodiscard]] std::int64_t milliseconds() const { return std::int64_t{tick_} * 1000 / ticks_per_second; }
    /// The keys and the mouse, in the frame's own pixels.
    [[nodiscard]] const Input& input() const { return input_; }

private:
    static constexpr int ticks_per_second = 60;

    void open_window(blitloom::Size frame);
    bool present(const blitloom::ConstImageView& frame);
    bool write(const blitloom::ConstImageView& frame) const;

    std::string name_;
    /// Empty while frames go to the window.
    std::filesystem::path folder_;
    std::unique_ptr<blitloom::window::Window> window_;
    Input input_;
    int tick_ = 0;
};

} // namespace example
