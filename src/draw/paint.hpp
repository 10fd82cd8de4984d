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

private:
    std::uint8_t* pixels_;
    std::ptrdiff_t bias_;
};

/// Runs a kernel on the block of `area`, through the stage's clip list.
void paint_clipped(const Stage& stage, BlockKernel kernel, Block& block, std::size_t source_depth, const Area& area);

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

[[gnu::always_inline]] inline void paint(const Stage& stage, const Form& form, Offset at, const Area& area) {
    const auto [x, y] = inset(form, at, area);
    const bool blended = form.kind == Form::Kind::blended;
    const std::size_t source_depth = blended ? 2 : stage.depth;
    Block block = stage.block(area, form.pixels + y * form.stride + (std::ptrdiff_t{x} << source_depth), form.stride);
    // Blending a clear pixel changes nothing, so there the mask only pays where it skips whole vectors.
    if (blended ? area.width() > 64 : form.kind == Form::Kind::masked) {
        block.mask = MaskView::of(form.plane(form.visible), x, y);
    }
    const BlockKernel kernel = (blended ? stage.kernels.over : stage.kernels.copy)[stage.depth];
    if (stage.clip == nullptr) {
        kernel(block);
    } else {
        paint_clipped(stage, kernel, block, source_depth, area);
    }
}

void paint(const Stage& stage, const Staged& draw, const Area& area);
/// `hidden` is null, or what find_hidden_tiles() wrote for this area.
void paint(const Stage& stage, const Tiles& tiles, const Area& area, const std::uint64_t* hidden = nullptr);
/// `part` lies inside the command's area.
void paint(const Stage& stage, const Command& command, const Area& part);

} // namespace blitloom::detail
