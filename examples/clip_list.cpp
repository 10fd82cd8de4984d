// Clip to any set of rectangles: here, the panes of a window with one corner boarded up.

#include "example.hpp"
#include "motion.hpp"

#include <blitloom/canvas.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const Sprite mountains = example::load_sprite("mountains.png");
    const SpriteSheet balloons = example::load_frames("balloons.png", {32, 48});
    const std::vector<example::Bouncer> crowd = example::crowd(18);

    Region panes;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 5; ++column) {
            panes |= Region{{20 + column * 73, 16 + row * 65, 68, 60}};
        }
    }
    panes -= Region{{280, 120, 120, 104}};

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);
    canvas.clear(Color::rgb(0x221a33));
    canvas.clip_to(panes);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        canvas.draw(sky, {0, 0});
        canvas.draw(mountains, {0, 0});
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            canvas.draw(balloons.frame(i % 3).sprite, crowd[i].at(tick, {-32, -48, 432, 272}));
        }
        window.show(frame);
    }
}
