#include "viewer/renderer.hpp"

namespace blitloom::viewer {

void Renderer::draw(const Scene& scene, const Viewport& viewport, const ImageView& window) {
    const int zoom = viewport.zoom();
    if (zoom == 1) {
        draw_unzoomed(scene, viewport.corner(), window);
        return;
    }
    // Enough for any overhang. Parallax follows the middle of this image, so its size must not change while panning.
    const auto reach = [&](std::int32_t length) { return (length + 2 * (zoom - 1)) / zoom; };
    const Size size{reach(window.width()), reach(window.height())};
    if (unzoomed_.size() != size) {
        unzoomed_ = Image(size, window.format());
    }
    draw_unzoomed(scene, viewport.corner(), unzoomed_);
    list_.reset(window);
    list_.draw(unzoomed_, viewport.overhang(), {.size = Size{size.width * zoom, size.height * zoom}});
    list_.run();
}

void Renderer::draw_unzoomed(const Scene& scene, Offset corner, const ImageView& target) {
    constexpr Color backdrop = Color::rgb(0x303038);
    list_.reset(target);
    list_.clear(backdrop);
    scene.draw(list_, corner);
    list_.run();
}

} // namespace blitloom::viewer
