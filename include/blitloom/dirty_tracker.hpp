#pragma once

#include <blitloom/api.h>
#include <blitloom/region.hpp>

#include <vector>

namespace blitloom {

/// Collects what changed on a screen, so that a game repaints only that:
///
///     dirty.add(old_place);
///     dirty.add(new_place);
///     canvas.clip_to(dirty.take());
///     draw_everything(canvas);
class BLITLOOM_API DirtyTracker {
public:
    /// The whole screen starts dirty. `buffers` is the number of images that are drawn in turn: with two, a change
    /// is reported for two frames, once for each image.
    explicit DirtyTracker(Size screen, int buffers = 1);

    void add(Rect changed);
    void add(const Region& changed);
    void add_all();

    /// Ends a frame, and returns the part of the screen to repaint for it.
    [[nodiscard]] Region take();

private:
    Rect screen_;
    std::vector<Rect> changes_;
    /// The changes of the latest frames, one for each buffer.
    std::vector<Region> history_;
};

} // namespace blitloom
