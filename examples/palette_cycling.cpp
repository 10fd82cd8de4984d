// Animate without drawing: the water's pixels never change, only the colours that their indices stand for.

#include "example.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    Image falls = load_image(example::asset("falls.png"));
    Palette& palette = *falls.palette();

    Image frame(falls.size(), Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        if (tick % 4 == 0) {
            palette.cycle(1, 8); // The falling water.
        }
        if (tick % 9 == 0) {
            palette.cycle(9, 16); // The pool.
        }
        canvas.draw(falls, {0, 0});
        window.show(frame);
    }
}
