#include "harness/screen.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace example {

using namespace blitloom;

namespace {

constexpr int pictures = 4;

int zoom_to_fit(Size frame, Size room) {
    return std::max(1, std::min(room.width / frame.width, room.height / frame.height));
}

} // namespace

Screen::Screen(int argc, char** argv)
    : name_(std::filesystem::path(argv[0]).filename().string()), folder_(argc > 1 ? argv[1] : "") {
    if (argc > 2 || folder_.native().starts_with('-')) {
        std::cerr << "usage: " << name_ << " [FOLDER]\nOpens a window, or writes a few frames to FOLDER.\n";
        std::exit(2);
    }
}

bool Screen::show(const ConstImageView& frame) {
    if (folder_.empty() && !window_) {
        open_window(frame.size());
    }
    const bool go_on = window_ ? present(frame) : write(frame);
    ++tick_;
    return go_on;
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
    if (tick_ % ticks_per_second != 0) {
        return true;
    }
    const int zoom = zoom_to_fit(frame.size(), {800, 450});
    Image picture({frame.width() * zoom, frame.height() * zoom}, Format::xrgb8888);
    Canvas(picture).draw(frame, {0, 0}, {.size = picture.size()});
    const int second = tick_ / ticks_per_second;
    std::filesystem::create_directories(folder_);
    save_png(folder_ / (std::to_string(second) + ".png"), picture);
    if (second + 1 < pictures) {
        return true;
    }
    std::cout << name_ << ": wrote " << pictures << " frames to " << folder_.string() << '\n';
    return false;
}

} // namespace example
