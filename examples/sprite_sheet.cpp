// Play the tags of an .aseprite file. Each figure is drawn by its pivot, which stays on the dot however it is flipped,
// stretched or rotated.

#include "example.hpp"

#include <blitloom/canvas.hpp>

#include <cmath>

using namespace blitloom;

int main(int argc, char** argv) {
    const SpriteSheet hero = load_sheet(example::asset("rpg/hero.aseprite"));
    const Size large{3 * hero.frame(0).size.width, 3 * hero.frame(0).size.height};

    Image frame({400, 112}, Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const std::int64_t now = window.milliseconds();
        const auto show = [&](int x, const char* tag, const DrawOptions& options) {
            draw_frame(canvas, hero.frame_at(tag, now), {x, 76}, options);
            canvas.fill_circle({x, 76}, 1, Color::rgb(0xffd95e));
            canvas.draw_text(tag, {x, 90}, {.align = Align::center});
        };
        canvas.clear(Color::rgb(0x5e438e));
        show(44, "walk_down", {.size = large});
        show(120, "walk_up", {.size = large});
        show(196, "walk_side", {.size = large});
        show(276, "walk_side", {.flip = Flip::horizontal, .size = large});
        show(356, "stand_up", {.size = large, .angle = 20 * std::cos(static_cast<double>(now) / 400)});
        window.show(frame);
    }
}
