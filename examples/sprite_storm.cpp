// 20,000 sprites a frame. A DrawList records them, leaves out what is hidden, and draws on every core.

#include "harness/assets.hpp"
#include "harness/motion.hpp"
#include "harness/screen.hpp"

#include <blitloom/draw_list.hpp>

using namespace blitloom;

int main(int argc, char** argv) {
    std::vector<Sprite> sprites = example::load_strip("fox.png", 6);
    for (const auto& more : {example::load_strip("beetle.png", 2), example::load_strip("bird.png", 4)}) {
        sprites.insert(sprites.end(), more.begin(), more.end());
    }
    const std::vector<example::Bouncer> crowd = example::crowd(20'000);

    Image frame({1280, 720}, Format::xrgb8888);
    DrawList list(frame, {.threads = 0});

    example::Screen screen(argc, argv);
    do {
        list.clear(Color::rgb(0x25265a));
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            list.draw(sprites[i % sprites.size()], crowd[i].at(screen.tick(), {-24, -20, 1304, 740}));
        }
        list.run();
    } while (screen.show(frame));
}
