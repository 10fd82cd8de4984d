// Sprites bounce behind overlapping windows, which you can drag. Nothing is painted over: each window is drawn through
// the clip list that the windows above it leave.

#include "harness/assets.hpp"
#include "harness/motion.hpp"
#include "harness/screen.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>

using namespace blitloom;

namespace {

struct Window {
    Rect place;
    Color color;
    /// What bounces inside it.
    Sprite sprite;
};

void draw_crowd(Canvas& canvas, const Sprite& sprite, Rect area, int tick) {
    static const std::vector<example::Bouncer> crowd = example::crowd(14);
    const Rect range{area.x - sprite.width(), area.y - sprite.height(), area.width + sprite.width(),
                     area.height + sprite.height()};
    for (const example::Bouncer& one : crowd) {
        canvas.draw(sprite, one.at(tick, range));
    }
}

void draw_window(Canvas& canvas, const Window& window, int tick) {
    const auto [x, y, width, height] = window.place;
    canvas.fill(window.place, window.color);
    for (int stripe = 3; stripe < 9; stripe += 2) {
        canvas.fill({x + 3, y + stripe, width - 6, 1}, Color{0, 0, 0, 70});
    }
    const Rect client{x + 2, y + 11, width - 4, height - 13};
    const ClipScope inside(canvas, client);
    canvas.fill(client, Color{20, 14, 44, 200});
    draw_crowd(canvas, window.sprite, client, tick);
}

/// Raises the topmost window at a point. Returns whether there is one.
bool raise_at(std::vector<Window>& windows, Point point) {
    const auto hit = std::find_if(windows.begin(), windows.end(),
                                  [&](const Window& window) { return window.place.contains(point); });
    if (hit == windows.end()) {
        return false;
    }
    std::rotate(windows.begin(), hit, hit + 1);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const Sprite balloon = example::load_strip("balloons.png", 3)[0];
    // From the top down.
    std::vector<Window> windows{
        {{150, 100, 130, 96}, Color::rgb(0xffd95e), example::load_sprite("lantern.png")},
        {{220, 28, 140, 104}, Color::rgb(0x4fd6c8), example::load_strip("bird.png", 4)[0]},
        {{44, 44, 140, 96}, Color::rgb(0xff9cc0), example::load_strip("fox.png", 6)[0]},
    };
    bool dragging = false;

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);

    example::Screen screen(argc, argv);
    do {
        const example::Input& input = screen.input();
        if (input.grab) {
            dragging = raise_at(windows, *input.grab);
        }
        if (dragging) {
            windows.front().place.x += input.drag.x;
            windows.front().place.y += input.drag.y;
        }

        Region uncovered{frame.rect()};
        for (const Window& window : windows) {
            canvas.clip_to(uncovered);
            draw_window(canvas, window, screen.tick());
            uncovered -= Region{window.place};
        }
        canvas.clip_to(uncovered);
        canvas.draw(sky, {0, 0});
        draw_crowd(canvas, balloon, frame.rect(), screen.tick());
    } while (screen.show(frame));
}
