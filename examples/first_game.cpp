// A whole game: steer the ball into the ring.
#include <blitloom/canvas.hpp>
#include <blitloom/window.hpp>
#include <cmath>
#include <string>
using namespace blitloom;

int main() {
    Image frame({320, 180}, Format::xrgb8888);
    Canvas canvas(frame);
    Window window("Rings", frame.size(), {.escape_closes = true});
    Point ball{40, 90};
    Point ring{200, 90};
    int score = 0;
    while (window.next_frame()) {
        const Point way = window.input().direction(); // Arrows, WASD or a controller.
        ball = {(ball.x + 2 * way.x + 320) % 320, (ball.y + 2 * way.y + 180) % 180};
        if (std::hypot(ball.x - ring.x, ball.y - ring.y) < 10) {
            ++score;
            ring = {20 + (ring.x + 137) % 280, 30 + (ring.y + 53) % 130};
        }
        canvas.clear(Color::rgb(0x25265a));
        canvas.draw_circle(ring, 12, Color::rgb(0xffd95e), {.width = 2});
        canvas.fill_circle(ball, 6, Color::rgb(0x4fd6c8));
        canvas.draw_text("Score " + std::to_string(score), {8, 8});
        window.show(frame);
    }
}
