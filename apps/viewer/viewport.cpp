#include "viewer/viewport.hpp"

#include "viewer/viewer.hpp"

#include <cmath>

namespace blitloom::viewer {
namespace {

double real(std::int64_t value) {
    return static_cast<double>(value);
}

std::int64_t round_down(double value) {
    return std::llround(std::floor(value));
}

/// From 1 up the rungs are whole numbers, which keep pixels square. Below, each halving has two: 3/4, 1/2, 3/8...
double rung(int number) {
    constexpr double whole[] = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, max_zoom};
    if (number >= 0) {
        return whole[std::min<std::size_t>(static_cast<std::size_t>(number), std::size(whole) - 1)];
    }
    return std::ldexp(number % 2 == 0 ? 1 : 0.75, number / 2);
}

double next_rung(double zoom, int direction) {
    constexpr int lowest = -40;
    constexpr int highest = 11;
    for (int number = direction > 0 ? lowest : highest; number >= lowest && number <= highest; number += direction) {
        if (direction > 0 ? rung(number) > zoom : rung(number) < zoom) {
            return rung(number);
        }
    }
    return zoom;
}

} // namespace

Vec2 View::to_scene(Vec2 in_window) const {
    return {(real(origin.x) + in_window.x) / zoom, (real(origin.y) + in_window.y) / zoom};
}

Vec2 View::to_window(Vec2 in_scene) const {
    return {in_scene.x * zoom - real(origin.x), in_scene.y * zoom - real(origin.y)};
}

Offset View::pixel_at(Point in_window) const {
    const Vec2 place = to_scene({in_window.x + 0.5, in_window.y + 0.5});
    return {round_down(place.x), round_down(place.y)};
}

Rect View::visible(Size window) const {
    const Vec2 first = to_scene({0, 0});
    const Vec2 end = to_scene({real(window.width), real(window.height)});
    const Box box{saturate(round_down(first.x)), saturate(round_down(first.y)), saturate(-round_down(-end.x)),
                  saturate(-round_down(-end.y))};
    return box.rect();
}

View fitting_view(Rect scene, Rect room) {
    const double zoom =
        std::min(real(room.width) / std::max(scene.width, 1), real(room.height) / std::max(scene.height, 1));
    return starting_view(scene, room, zoom < 1 ? std::max(zoom, min_zoom) : std::min(std::floor(zoom), 8.0), true);
}

View starting_view(Rect scene, Rect room, double zoom, bool centred) {
    const auto start = [&](double first, double length, double room_start, double room_length) {
        const double spare = room_length - length * zoom;
        return std::llround(first * zoom - room_start - (spare > 0 || centred ? std::trunc(spare / 2) : 0));
    };
    return {zoom, {start(scene.x, scene.width, room.x, room.width), start(scene.y, scene.height, room.y, room.height)}};
}

void Viewport::pan(Point by, Rect scene, Size window) {
    const auto allowed = [&](std::int64_t from, int step, std::int64_t first, std::int64_t end, int room) {
        const auto at = [&](std::int64_t pixel) -> std::int64_t {
            return std::llround(real(pixel) * now_.zoom) - room / 2;
        };
        return std::clamp(from + step, std::min(from, at(first)), std::max(from, at(end))) - from;
    };
    const Offset step{allowed(now_.origin.x, by.x, scene.x, scene.right(), window.width),
                      allowed(now_.origin.y, by.y, scene.y, scene.bottom(), window.height)};
    for (View* view : {&start_, &now_, &goal_}) {
        view->origin = {view->origin.x + step.x, view->origin.y + step.y};
    }
}

void Viewport::zoom_by(int steps, Point anchor, double least) {
    double zoom = goal_.zoom;
    for (int step = 0; step < std::min(std::abs(steps), 64); ++step) {
        zoom = std::max(next_rung(zoom, steps > 0 ? 1 : -1), std::min(zoom, least));
    }
    if (zoom != goal_.zoom) {
        const Vec2 held = now_.to_scene({real(anchor.x), real(anchor.y)});
        glide_to({zoom, {std::llround(held.x * zoom) - anchor.x, std::llround(held.y * zoom) - anchor.y}});
    }
}

void Viewport::glide_to(View goal) {
    start_ = now_;
    goal_ = goal;
    done_ = 0;
}

void Viewport::glide(double seconds) {
    constexpr double duration = 0.15;
    done_ = std::min(done_ + seconds / duration, 1.0);
    if (done_ == 1) {
        now_ = goal_;
        return;
    }
    // The zoom moves evenly to the eye. The origin moves in step with the zoom, which holds the anchor still.
    const double eased = done_ * (2 - done_);
    now_.zoom = start_.zoom * std::pow(goal_.zoom / start_.zoom, eased);
    const double share = goal_.zoom == start_.zoom ? eased : (now_.zoom - start_.zoom) / (goal_.zoom - start_.zoom);
    now_.origin = {start_.origin.x + std::llround(share * real(goal_.origin.x - start_.origin.x)),
                   start_.origin.y + std::llround(share * real(goal_.origin.y - start_.origin.y))};
}

} // namespace blitloom::viewer
