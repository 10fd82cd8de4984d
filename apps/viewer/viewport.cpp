#include "viewer/viewport.hpp"

#include "viewer/viewer.hpp"

namespace blitloom::viewer {
namespace {

std::int64_t divide_down(std::int64_t value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

int fitting_zoom(Size scene, Size window) {
    return scene.empty() ? 1 : std::clamp(std::min(window.width / scene.width, window.height / scene.height), 1, 8);
}

} // namespace

Viewport::Viewport(Rect scene, Size window, std::optional<int> zoom, bool centred)
    : zoom_(zoom.value_or(fitting_zoom(scene.size(), window))) {
    const auto start = [&](std::int64_t first, std::int64_t length, std::int64_t room) {
        const std::int64_t spare = room - length * zoom_;
        return first * zoom_ - (spare > 0 || centred ? spare / 2 : 0);
    };
    origin_ = {start(scene.x, scene.width, window.width), start(scene.y, scene.height, window.height)};
}

Offset Viewport::corner() const {
    return {divide_down(origin_.x, zoom_), divide_down(origin_.y, zoom_)};
}

Point Viewport::overhang() const {
    return {saturate(corner().x * zoom_ - origin_.x), saturate(corner().y * zoom_ - origin_.y)};
}

void Viewport::move_to(Point corner) {
    origin_ = {std::int64_t{corner.x} * zoom_, std::int64_t{corner.y} * zoom_};
}

void Viewport::pan(Point by, Rect scene, Size window) {
    const auto moved = [&](std::int64_t from, int step, std::int64_t first, std::int64_t end, int room) {
        return std::clamp(from + step, std::min(from, first * zoom_ - room / 2),
                          std::max(from, end * zoom_ - room / 2));
    };
    origin_ = {moved(origin_.x, by.x, scene.x, scene.right(), window.width),
               moved(origin_.y, by.y, scene.y, scene.bottom(), window.height)};
}

void Viewport::zoom_by(int steps, Point anchor) {
    const int zoom = std::clamp(zoom_ + steps, 1, max_zoom);
    origin_ = {divide_down((origin_.x + anchor.x) * zoom, zoom_) - anchor.x,
               divide_down((origin_.y + anchor.y) * zoom, zoom_) - anchor.y};
    zoom_ = zoom;
}

} // namespace blitloom::viewer
