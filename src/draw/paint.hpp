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

/// Whether clip_form() would give all of a form that is not empty. One branch decides it, whichever side is cut.
[[nodiscard]] inline bool lies_inside(const Form& form, Point at, const Box& bounds) {
    const Offset first{std::int64_t{at.x} + form.trimmed.x, std::int64_t{at.y} + form.trimmed.y};
    return ((first.x - bounds.left) | (first.y - bounds.top) | (bounds.right - first.x - form.trimmed.width) |
            (bounds.bottom - first.y - form.trimmed.height) | (form.trimmed.height - 1)) >= 0;
}

/// The pixel of the trimmed form that falls on the corner of such a part.
[[nodiscard]] inline Point inset(const Form& form, Offset at, const Area& area) {
    return {static_cast<std::int32_t>(area.x() - at.x - form.trimmed.x),
            static_cast<std::int32_t>(area.y() - at.y - form.trimmed.y)};
}

/// A part of a plain form, as its masked kernel draws it: through a window as wide as the form, inside the target.
class FormWindow {
public:
    /// `from` is the area's inset().
    FormWindow(const RenderTarget& target, const Form& form, Point from, const Area& area)
        : target_(target), form_(form), rows_{from.y, area.height()}, y_(area.y()),
          x_(std::max(std::min<std::int64_t>(area.x() - from.x, target.right - form.trimmed.width), target.left)),
          shift_(static_cast<std::int32_t>(x_ - (area.x() - from.x))), first_(from.x - shift_), width_(area.width()) {}

    [[nodiscard]] bool fits() const {
        return form_.draw_masked != nullptr && x_ + form_.trimmed.width <= target_.right &&
               static_cast<std::size_t>(std::abs(shift_)) * form_.pixel_bytes <= vector_slack;
    }

    /// `mask` has the form's columns, from the area's first row on.
    void paint(const std::uint64_t* mask) const {
        form_.draw_masked(target_.at(static_cast<std::int32_t>(x_), y_), target_.stride, form_, rows_,
                          {shift_, static_cast<std::int16_t>(first_), static_cast<std::int16_t>(width_)}, mask);
    }

private:
    const RenderTarget& target_;
    const Form& form_;
    FormRows rows_;
    std::int32_t y_;
    std::int64_t x_;
    std::int32_t shift_;
    std::int32_t first_;
    std::int32_t width_;
};

/// For a target with no clip list. `from` is the area's inset().
BLITLOOM_API void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area);
/// For a target that splits draws.
BLITLOOM_API void paint_split(const RenderTarget& target, const Form& form, Offset at, const Area& area);
BLITLOOM_API void paint_split(const RenderTarget& target, const Direct& direct, const Area& whole, const Area& part);

/// For a target with no clip list, and a form that is cut on any side.
[[gnu::always_inline]] inline void paint_part(const RenderTarget& target, const Form& form, Point from,
                                              const Area& area) {
    // While a row is no longer than a cache line, its hidden columns cost less than choosing another loop.
    if (const FormWindow window(target, form, from, area); form.stride <= std::ptrdiff_t{cache_line} && window.fits()) {
        window.paint(form.visible + from.y);
    } else if (area.width() == form.trimmed.width) {
        form.draw_rows(target.at(area.x(), area.y()), target.stride, form, {from.y, area.height()});
    } else {
        paint_cut(target, form, from, area);
    }
}

[[gnu::always_inline]] inline void paint_unclipped(const RenderTarget& target, const Form& form, Offset at,
                                                   const Area& area) {
    const Point from = inset(form, at, area);
    if (area.width() == form.trimmed.width) {
        form.draw_rows(target.at(area.x(), area.y()), target.stride, form, {from.y, area.height()});
    } else {
        paint_part(target, form, from, area);
    }
}

/// A plain form. `area` is a part of what clip_form() gives.
[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Form& form, Offset at, const Area& area) {
    !target.splits_draws() ? paint_unclipped(target, form, at, area) : paint_split(target, form, at, area);
}

/// For any target, and an effect that is not plain.
BLITLOOM_API void paint_cut(const RenderTarget& target, const Form& form, Point from, const Area& area, Effect effect);

/// The form that the effect takes.
[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Form& form, Offset at, const Area& area,
                                         Effect effect) {
    if (effect.plain()) {
        return paint(target, form, at, area);
    }
    const auto kernel = (*target.format_kernels)[effect.blender(form)].form;
    const Point from = inset(form, at, area);
    if (!target.splits_draws() && area.width() == form.trimmed.width && kernel != nullptr) {
        kernel(target.at(area.x(), area.y()), target.stride, form, {from.y, area.height()}, effect.operands);
    } else {
        paint_cut(target, form, from, area, effect);
    }
}

[[gnu::always_inline]] inline void paint(const RenderTarget& target, const Direct& direct, const Area& whole,
                                         const Area& part) {
    !target.splits_draws() ? direct.how.kernel(block_of(target, direct, whole, part))
                           : paint_split(target, direct, whole, part);
}

/// Only the pixels in `mask`, which starts at the corner of `whole`.
BLITLOOM_API void paint(const RenderTarget& target, const Direct& direct, const MaskView& mask, const Area& whole,
                        const Area& part);

/// `part` lies inside the command's area. A short clip list is walked box by box, so a Drawable sees only long ones.
void paint(const RenderTarget& target, const Command& command, const Area& part);

} // namespace blitloom::detail
