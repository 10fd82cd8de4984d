// Load a picture, prepare a sprite from part of it, and draw it.

#include "example.hpp"

#include <blitloom/canvas.hpp>
#include <blitloom/image_file.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    const Image sheet = load_image(example::asset("fox.png"));
    const Sprite fox(sheet.view({0, 0, 16, 16}));

    Image frame({200, 112}, Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        canvas.clear(Color::rgb(0x5e438e));
        canvas.draw(fox, {12, 48});
        canvas.draw(fox, {36, 48}, {.flip = Flip::horizontal});
        canvas.draw(fox, {60, 48}, {.opacity = 128});
        canvas.draw(fox, {84, 32}, {.size = Size{48, 48}});
        canvas.draw(fox, {140, 32}, {.size = Size{48, 48}, .angle = tick / 2.0});
        window.show(frame);
    }
}
