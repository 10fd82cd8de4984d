// One map, seen by two cameras, each in its own part of the screen.

#include "example.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/map_file.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    Map level = load_map(example::asset("level.tmx"));
    const Rect left{0, 0, 198, 224};
    const Rect right{202, 0, 198, 224};
    const int travel = level.bounds().width - left.width;

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);
    canvas.clear(Color::rgb(0x221a33));

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        const int distance = tick % travel;
        level.set_time(window.milliseconds());
        canvas.draw(level, {.x = distance, .view = left});
        canvas.draw(level, {.x = travel - distance, .view = right});
        window.show(frame);
    }
}
