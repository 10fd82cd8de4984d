#include "harness/screen.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>
#include <iostream>

namespace example {

using namespace blitloom;

namespace {

constexpr int ticks_per_picture = 60;
constexpr int pictures = 4;

int zoom_to_fit(Size frame, Size room) {
    return std::max(1, std::min(room.width / frame.width, room.height / frame.height));
}

} // namespace

Screen::Screen(int argc, char** argv)
    : name_(std::filesystem::path(argv[0]).filename().string()), folder_(argc > 1 ? argv[1] : "") {}

bool Screen::show(const ConstImageView& frame) {
    if (folder_.empty() && !window_) {
        open_window(frame.size());
    }
    ++tick_;
    return window_ ? present(frame) : write(frame);
}

void Screen::open_window(Size frame) {
    const int zoom = zoom_to_fit(frame, {1280, 720});
    try {
        window_ = std::make_unique<window::Window>(name_, Size{frame.width * zoom, frame.height * zoom});
    } catch (const window::NoDisplay& error) {
        std::cout << name_ << ": " << error.what() << '\n';
        folder_ = std::filesystem::path(EXAMPLE_FRAMES_DIR) / name_;
    }
}

bool Screen::present(const ConstImageView& frame) {
    Canvas canvas(window_->pixels());
    const Size room = canvas.target().size();
    const int zoom = zoom_to_fit(frame.size(), room);
    const Size size{frame.width() * zoom, frame.height() * zoom};
    const Point corner{(room.width - size.width) / 2, (room.height - size.height) / 2};
    canvas.clear();
    canvas.draw(frame, corner, {.size = size});
    window_->show();

    input_ = window_->next_frame();
    const auto in_frame = [&](Point at) { return Point{(at.x - corner.x) / zoom, (at.y - corner.y) / zoom}; };
    const Point from = in_frame({input_.mouse.x - input_.drag.x, input_.mouse.y - input_.drag.y});
    input_.mouse = in_frame(input_.mouse);
    input_.drag = {input_.mouse.x - from.x, input_.mouse.y - from.y};
    if (input_.grab) {
        input_.grab = in_frame(*input_.grab);
    }
    return !input_.quit;
}

bool Screen::write(const ConstImageView& frame) const {
    if (tick_ % ticks_per_picture == 0) {
        std::filesystem::create_directories(folder_);
        save_png(folder_ / (std::to_string(tick_ / ticks_per_picture) + ".png"), frame);
    }
    if (tick_ < pictures * ticks_per_picture) {
        return true;
    }
    std::cout << name_ << ": wrote " << pictures << " frames to " << folder_.string() << '\n';
    return false;
}

} // namespace example
