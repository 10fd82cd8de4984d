#pragma once

#include <blitloom/painter.hpp>

#include <memory>

namespace blitloom {

namespace detail {
class Frame;
}

struct DrawListOptions {
    /// The most threads that run() uses, the caller's among them. 0 is one for each core.
    int threads = 1;
};

/// Records a frame's draws, then makes them in bands that stay in cache, leaving out what later draws hide. The pixels
/// are exactly those of a Canvas, at any thread count. Painter has the draws and the clips.
///
/// Sprites, images, grids, maps, palettes and remaps are borrowed: keep them alive and unchanged until run() returns.
/// The exception is a source that overlaps the target, which is read as the draws before it leave it.
///
/// Keep one list for all frames: once warm, it allocates nothing.
class DrawList : public Painter {
public:
    explicit DrawList(const ImageView& target, const DrawListOptions& options = {});
    DrawList(DrawList&& other) noexcept;
    DrawList& operator=(DrawList&& other) noexcept;
    /// Draws that were never run are dropped.
    ~DrawList();

    /// Makes the recorded draws and forgets them. The clip stays.
    void run();

    /// Drops the recorded draws and the clip, turns to another target, and keeps its memory and threads.
    void reset(const ImageView& target);

private:
    DrawList(const ImageView& target, std::unique_ptr<detail::Frame> frame);

    std::unique_ptr<detail::Frame> frame_;
};

} // namespace blitloom
