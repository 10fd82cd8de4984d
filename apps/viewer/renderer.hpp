#pragma once

#include "viewer/scene.hpp"

#include <blitloom/draw_list.hpp>

#include <future>

namespace blitloom::viewer {

/// Draws a scene at the full frame rate, however much of it is in view.
///
/// A view that is quick is drawn directly. A slow one, of a large map from far away, is drawn on another thread. Until
/// that is done, the window shows the last such picture moved and stretched into place, over one of the whole scene.
class Renderer {
public:
    /// The scene looks different now, and not just because time has passed.
    void invalidate() { ++edition_; }
    /// Call it every frame. It starts the next slow picture that is needed, and returns whether one has arrived. With
    /// `wait`, the picture of the viewport's goal has always arrived.
    bool poll(const Scene& scene, const Viewport& viewport, Size window, bool wait);
    /// Sets every pixel of `window`.
    void draw(const Scene& scene, const View& view, const ImageView& window);

private:
    /// What a slow picture shows.
    struct Subject {
        View view;
        Size size;
        std::uint64_t edition = 0;

        friend bool operator==(const Subject&, const Subject&) = default;
    };
    struct Still {
        Subject subject;
        Image pixels;
    };

    void start(const Scene& scene, const Subject& subject, Still& destination);
    void stretch(const Still& still, const View& view);

    DrawList list_{ImageView(), {.threads = 0}};
    std::uint64_t edition_ = 0;
    Still whole_;
    Still latest_;
    Still* destination_ = nullptr;
    std::future<Still> drawing_;
};

} // namespace blitloom::viewer
