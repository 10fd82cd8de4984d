// Sprites bounce behind overlapping windows, which you can drag. Nothing is painted over: each window is drawn through
// the clip list that the windows above it leave.

#include "example.hpp"
#include "motion.hpp"

#include <blitloom/canvas.hpp>

#include <algorithm>

using namespace blitloom;

namespace {

struct Pane {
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

void draw_pane(Canvas& canvas, const Pane& pane, int tick) {
    const auto [x, y, width, height] = pane.place;
    canvas.fill(pane.place, pane.color);
    for (int stripe = 3; stripe < 9; stripe += 2) {
        canvas.fill({x + 3, y + stripe, width - 6, 1}, Color{0, 0, 0, 70});
    }
    const Rect client{x + 2, y + 11, width - 4, height - 13};
    const ClipScope inside(canvas, client);
    canvas.fill(client, Color{20, 14, 44, 200});
    draw_crowd(canvas, pane.sprite, client, tick);
}

/// Raises the topmost pane at a point. Returns whether there is one.
bool raise_at(std::vector<Pane>& panes, Point point) {
    const auto hit =
        std::find_if(panes.begin(), panes.end(), [&](const Pane& pane) { return pane.place.contains(point); });
    if (hit == panes.end()) {
        return false;
    }
    std::rotate(panes.begin(), hit, hit + 1);
    return true;
}

} // namespace

int main(int argc, char** argv) {
    const Sprite sky = example::load_sprite("sky.png");
    const Sprite balloon = example::load_frames("balloons.png", {32, 48}).frame(0).sprite;
    // From the top down.
    std::vector<Pane> panes{
        {{150, 100, 130, 96}, Color::rgb(0xffd95e), example::load_sprite("lantern.png")},
        {{220, 28, 140, 104}, Color::rgb(0x4fd6c8), example::load_frames("bird.png", {24, 20}).frame(0).sprite},
        {{44, 44, 140, 96}, Color::rgb(0xff9cc0), example::load_frames("fox.png", {16, 16}).frame(0).sprite},
    };
    bool dragging = false;

    Image frame(example::view_size, Format::xrgb8888);
    Canvas canvas(frame);

    Window window = example::open_window(argc, argv, frame.size());
    while (window.next_frame()) {
        for (const Event& event : window.input().events()) {
            if (event.type == EventType::mouse_down || event.type == EventType::mouse_up) {
                dragging = event.type == EventType::mouse_down && raise_at(panes, event.position);
            } else if (event.type == EventType::mouse_move && dragging) {
                panes.front().place.x += event.motion.x;
                panes.front().place.y += event.motion.y;
            }
        }

        const auto tick = static_cast<int>(window.frame_number());
        Region uncovered{frame.rect()};
        for (const Pane& pane : panes) {
            canvas.clip_to(uncovered);
            draw_pane(canvas, pane, tick);
            uncovered -= Region{pane.place};
        }
        canvas.clip_to(uncovered);
        canvas.draw(sky, {0, 0});
        draw_crowd(canvas, balloon, frame.rect(), tick);
        window.show(frame);
    }
}
