// 10,000 sprites a frame. A DrawList records them, leaves out what is hidden, and may use every core.

#include "example.hpp"
#include "motion.hpp"

#include <blitloom/draw_list.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    const SpriteSheet balloons = example::load_frames("balloons.png", {32, 48});
    const std::vector<Sprite> sprites{balloons.frame(0).sprite, balloons.frame(1).sprite, balloons.frame(2).sprite,
                                      example::load_sprite("lantern.png")};
    const std::vector<example::Bouncer> crowd = example::crowd(10'000);

    Image frame({800, 448}, Format::xrgb8888);
    DrawList list(frame, {.threads = 0});

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        list.clear(Color::rgb(0x25265a));
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            list.draw(sprites[i % sprites.size()], crowd[i].at(tick, {-32, -48, 832, 496}));
        }
        list.run();
        window.show(frame);
    }
}
