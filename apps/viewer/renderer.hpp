#pragma once

#include "viewer/scene.hpp"
#include "viewer/viewport.hpp"

#include <blitloom/draw_list.hpp>

namespace blitloom::viewer {

/// Draws a scene as a viewport sees it, and keeps its memory from frame to frame.
class Renderer {
public:
    /// Sets every pixel of `window`.
    void draw(const Scene& scene, const Viewport& viewport, const ImageView& window);

private:
    void draw_unzoomed(const Scene& scene, Offset corner, const ImageView& target);

    /// The scene before it is enlarged.
    Image unzoomed_;
    DrawList list_{unzoomed_, {.threads = 0}};
};

} // namespace blitloom::viewer
