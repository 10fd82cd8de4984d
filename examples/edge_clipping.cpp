// A sprite may lie anywhere. It is cut at the edges of the screen, or of a boundary inside it.

#include "example.hpp"

#include <blitloom/canvas.hpp>

#include <cmath>

using namespace blitloom;

namespace {

/// Draws a sprite across each edge and each corner of `area`, swaying in and out.
void draw_around(Canvas& canvas, const Sprite& sprite, Rect area, int tick) {
    const auto sway = static_cast<int>(12 * std::sin(tick / 38.0));
    for (int row = 0; row <= 2; ++row) {
        for (int column = 0; column <= 2; ++column) {
            canvas.draw(sprite, {area.x + (area.width * column - sprite.width()) / 2 + sway,
                                 area.y + (area.height * row - sprite.height()) / 2 + sway});
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const SpriteSheet balloons = example::load_frames("balloons.png", {32, 48});
    const Rect boundary{110, 56, 180, 112};

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        const auto tick = static_cast<int>(window.frame_number());
        canvas.draw(sky, {0, 0});
        draw_around(canvas, balloons.frame(0).sprite, frame.rect(), tick);

        canvas.clip_to(boundary);
        canvas.clear(Color::rgb(0x221a33));
        draw_around(canvas, balloons.frame(1).sprite, boundary, tick);
        canvas.unclip();
        window.show(frame);
    }
}
