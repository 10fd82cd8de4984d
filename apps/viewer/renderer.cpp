#include "viewer/renderer.hpp"

#include <cmath>

namespace blitloom::viewer {
namespace {

constexpr Color backdrop = Color::rgb(0x303038);

} // namespace

bool Renderer::poll(const Scene& scene, const Viewport& viewport, Size window, bool wait) {
    const Subject goal{viewport.goal(), window, edition_};
    const Subject whole{fitting_view(scene.bounds(), {0, 0, window.width, window.height}), window, edition_};
    const auto is_needed = [&](const Subject& subject, const Still& still) {
        return !drawing_.valid() && still.subject != subject && scene.is_slow(subject.view, window);
    };
    if (is_needed(goal, latest_)) {
        start(scene, goal, latest_);
    } else if (is_needed(whole, whole_)) {
        start(scene, whole, whole_);
    }
    if (!drawing_.valid() || (!wait && drawing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)) {
        return false;
    }
    *destination_ = drawing_.get();
    return true;
}

void Renderer::start(const Scene& scene, const Subject& subject, Still& destination) {
    destination_ = &destination;
    drawing_ = std::async(std::launch::async, [subject, picture = scene.snapshot()] {
        Still still{subject, Image(subject.size, Format::xrgb8888)};
        DrawList list(still.pixels);
        list.clear(backdrop);
        picture(list, subject.view);
        list.run();
        return still;
    });
}

void Renderer::draw(const Scene& scene, const View& view, const ImageView& window) {
    list_.reset(window);
    list_.clear(backdrop);
    if (scene.is_slow(view, window.size())) {
        stretch(whole_, view);
        stretch(latest_, view);
    } else {
        scene.draw(list_, view);
    }
    list_.run();
}

void Renderer::stretch(const Still& still, const View& view) {
    const double factor = view.zoom / still.subject.view.zoom;
    const Vec2 corner = view.to_window(still.subject.view.to_scene({0, 0}));
    const Transform placed =
        Transform::scaling(factor, factor).then(Transform::translation(std::round(corner.x), std::round(corner.y)));
    list_.draw(still.pixels, {0, 0}, {.transform = placed, .filter = factor == 1 ? Filter::nearest : Filter::bilinear});
}

} // namespace blitloom::viewer
