// 10,000 sprites a frame. A DrawList records them, leaves out what is hidden, and may use every core.

#include "harness/assets.hpp"
#include "harness/motion.hpp"
#include "harness/screen.hpp"

#include <blitloom/draw_list.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    std::vector<Sprite> sprites = example::load_strip("balloons.png", 3);
    sprites.push_back(example::load_sprite("lantern.png"));
    const std::vector<example::Bouncer> crowd = example::crowd(10'000);

    Image frame({800, 448}, Format::xrgb8888);
    DrawList list(frame, {.threads = 0});

    example::Screen screen(argc, argv);
    do {
        list.clear(Color::rgb(0x25265a));
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            list.draw(sprites[i % sprites.size()], crowd[i].at(screen.tick(), {-32, -48, 832, 496}));
        }
        list.run();
    } while (screen.show(frame));
}
