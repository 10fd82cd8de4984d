#pragma once

// Making planned draws, or any part of them, through the target's clip list. Canvas and DrawList both come down to
// these. Each takes an area that is not empty.

#include "draw/clip_mask.hpp"
#include "draw/command.hpp"

namespace blitloom::detail {

[[nodiscard]] inline Block block_of(const RenderTarget& target, const Area& area, const std::uint8_t* source,
                                    std::ptrdiff_t source_stride) {
    return {target.at(area.x(), area.y()), target.stride, source, source_stride, area.width(), area.height()};
}

/// The block for a part of a draw that was planned for the area `whole`.
[[nodiscard]] inline Block block_of(const RenderTarget& target, const Direct& direct, const Area& whole,
                                    const Area& part) {
    Block block = block_of(target, part, direct.source, direct.source_stride);
    block.operands = direct.how.operands;
    if (block.source != nullptr) {
        block.source +=
            (part.y() - whole.y()) * block.source_stride + (part.x() - whole.x()) * direct.source_pixel_bytes;
    }
    return block;
}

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

/// For a target with no clip list. `from` is the area's inset().
BLITLOOM_API void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area);
/// For a target with one.
BLITLOOM_API void paint_clipped(const RenderTarget& target, const Form& form, Offset at, const Area& area);
BLITLOOM_API void paint_clipped(const RenderTarget& target, const Direct& direct, const Area& whole, const Area& part);

[[gnu::always_inline]] inline void paint_unclipped(const RenderTarget& target, const Form& form, Offset at,
                                                   const Area& area) {
    const Point from = inset(form, at, area);
    if (area.width() == form.trimmed.width) {
        form.draw_rows(target.at(area.x(), area.y()), target.stride, form, from.y, area.height(),
                       form.visible + from.y);
    } else {
        paint_cut(target, form, from, area);
    }
}

/// A plain form. `area` is a part of what clip_form() gives.
[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Form& form, Offset at, const Area& area) {
    target.clip == nullptr ? paint_unclipped(target, form, at, area) : paint_clipped(target, form, at, area);
}

/// For any target, and an effect that is not plain.
BLITLOOM_API void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area,
                            const Effect& effect);

/// The form that the effect takes.
[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Form& form, Offset at, const Area& area,
                                         const Effect& effect) {
    if (effect.plain()) {
        return paint(target, form, at, area);
    }
    const auto kernel = (*target.format_kernels)[effect.blender(form)].form;
    const Point from = inset(form, at, area);
    if (target.clip == nullptr && area.width() == form.trimmed.width && kernel != nullptr) {
        kernel(target.at(area.x(), area.y()), target.stride, form, from.y, area.height(), effect.operands);
    } else {
        paint_cut(target, form, from, area, effect);
    }
}

[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Direct& direct, const Area& whole,
                                         const Area& part) {
    target.clip == nullptr ? direct.how.kernel(block_of(target, direct, whole, part))
                           : paint_clipped(target, direct, whole, part);
}

/// Only the pixels in `mask`, which starts at the corner of `whole`.
BLITLOOM_API void paint(const RenderTarget& target, const Direct& direct, const MaskView& mask, const Area& whole,
                        const Area& part);

/// `part` lies inside the command's area. A short clip list is walked box by box, so a Drawable sees only long ones.
void paint(const RenderTarget& target, const Command& command, const Area& part);

} // namespace blitloom::detail
