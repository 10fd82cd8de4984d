#pragma once

#include <blitloom/api.h>
#include <blitloom/painter.hpp>

namespace blitloom {

/// Draws at once, onto an image or a view. Painter has the draws and the clips.
class BLITLOOM_API Canvas : public Painter {
public:
    explicit Canvas(const ImageView& target) : Painter(target, nullptr) {}

    /// Turns to another target, with no clip, and keeps its memory.
    void reset(const ImageView& target) { retarget(target); }

    /// Moves the pixels of `area` by (dx, dy), within `area` and the clip. Returns what has to be repainted: the part
    /// of both that received no pixel from inside both.
    Region scroll(Rect area, std::int32_t dx, std::int32_t dy);
    Region scroll(std::int32_t dx, std::int32_t dy) { return scroll(target().rect(), dx, dy); }
};

/// A copy in another format. Indexed pixels need a palette, and true colour cannot become indexed.
[[nodiscard]] BLITLOOM_API Image convert(const ConstImageView& source, Format format);

} // namespace blitloom
