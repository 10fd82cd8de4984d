#pragma once

// Making planned draws, or any part of them. Canvas and DrawList both come down to these.

#include "draw/clip_mask.hpp"
#include "draw/command.hpp"

#include <vector>

namespace blitloom::detail {

/// Where draws land.
class Stage {
public:
    /// The first pixel of `pixels` has the position `origin`.
    Stage(const Kernels& table, const ImageView& pixels, ClipMask* mask = nullptr, Point origin = {})
        : kernels(table), format(pixels.format()), depth(depth_of(format)), stride(pixels.stride()), clip(mask),
          outgrows_cache(std::int64_t{pixels.width()} * pixels.height() > std::int64_t{20 << 20} >> depth),
          pixels_(pixels.row(0)), bias_(origin.y * stride + (std::ptrdiff_t{origin.x} << depth)) {}

    [[nodiscard]] std::uint8_t* at(std::int32_t x, std::int32_t y) const {
        return pixels_ + (y * stride + (std::ptrdiff_t{x} << depth) - bias_);
    }

    [[nodiscard]] Block block(const Area& area, const std::uint8_t* source, std::ptrdiff_t source_stride) const {
        return {at(area.x(), area.y()), stride, source, source_stride, area.width(), area.height()};
    }

    const Kernels& kernels;
    Format format;
    std::size_t depth;
    std::ptrdiff_t stride;
    /// Null when the clip is no more than a box.
    ClipMask* clip;
    /// Whether the pixels are too many to stay in the last-level cache from one frame to the next.
    bool outgrows_cache;

private:
    std::uint8_t* pixels_;
    std::ptrdiff_t bias_;
};

/// The visible part of a form whose sprite has its corner at `at`.
[[nodiscard]] inline Area clip_form(const Form& form, Offset at, const Box& bounds) {
    const Offset first{at.x + form.trimmed.x, at.y + form.trimmed.y};
    return clip(first, {first.x + form.trimmed.width, first.y + form.trimmed.height}, bounds);
}

/// The pixel of the trimmed form that falls on the corner of such a part.
[[nodiscard]] inline Point inset(const Form& form, Offset at, const Area& area) {
    return {static_cast<std::int32_t>(area.x() - at.x - form.trimmed.x),
            static_cast<std::int32_t>(area.y() - at.y - form.trimmed.y)};
}

// Each of these takes an area that is not empty.

/// For a stage with no clip list. `from` is the area's inset().
void paint_cut(const Stage& stage, const Form& form, Point from, const Area& area);
/// For a stage with one.
void paint_clipped(const Stage& stage, const Form& form, Offset at, const Area& area);
void paint_clipped(const Stage& stage, const Direct& direct, const Area& whole, const Area& part);

[[gnu::always_inline]] inline void paint_unclipped(const Stage& stage, const Form& form, Offset at, const Area& area) {
    const Point from = inset(form, at, area);
    if (area.width() == form.trimmed.width) {
        form.draw_rows(stage.at(area.x(), area.y()), stage.stride, form, from.y, area.height(), form.visible + from.y);
    } else {
        paint_cut(stage, form, from, area);
    }
}

[[gnu::always_inline]] inline void paint(const Stage& stage, const Form& form, Offset at, const Area& area) {
    stage.clip == nullptr ? paint_unclipped(stage, form, at, area) : paint_clipped(stage, form, at, area);
}

/// The block for a part of a draw that was planned for the area `whole`.
[[nodiscard]] inline Block block_of(const Stage& stage, const Direct& direct, const Area& whole, const Area& part) {
    Block block = stage.block(part, direct.source, direct.source_stride);
    block.value = direct.value;
    if (block.source != nullptr) {
        block.source += (part.y() - whole.y()) * block.source_stride +
                        (std::ptrdiff_t{part.x() - whole.x()} << direct.source_depth);
    }
    return block;
}

[[gnu::always_inline]] inline void paint(const Stage& stage, const Direct& direct, const Area& whole,
                                         const Area& part) {
    stage.clip == nullptr ? direct.kernel(block_of(stage, direct, whole, part))
                          : paint_clipped(stage, direct, whole, part);
}

void paint(const Stage& stage, const Staged& draw, const Area& area);
/// `hidden` is null, or what find_hidden_tiles() wrote for this area.
void paint(const Stage& stage, const Tiles& tiles, const Area& area, const std::uint64_t* hidden = nullptr);
/// `part` lies inside the command's area.
void paint(const Stage& stage, const Command& command, const Area& part);

} // namespace blitloom::detail
