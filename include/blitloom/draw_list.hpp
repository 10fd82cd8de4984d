#pragma once

#include <blitloom/api.h>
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
/// A list keeps alive the sprites and images that it has recorded, and notes palettes, remaps, grids and maps as they
/// are at the call, so all of these may change or die before run(). Only the pixels of an image or view are read later,
/// by run(), and a view of your own memory must last until then. A source that overlaps the target is read as the draws
/// before it leave it.
///
/// Keep one list for all frames: once warm, it allocates nothing.
class BLITLOOM_API DrawList : public Painter {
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
