#include "draw/paint.hpp"

#include <algorithm>

namespace blitloom::detail {
namespace {

/// The most that has its masks combined at a time.
constexpr Size meeting{512, 64};

void paint_meeting(const Stage& stage, BlockKernel kernel, Block& block, const MaskView& clip) {
    std::array<std::uint64_t, BitPlane::words_for(meeting)> words;
    const Coverage coverage = stage.kernels.meet(block.mask, clip, {block.width, block.height}, words.data());
    if (coverage != Coverage::none) {
        block.mask = {coverage == Coverage::all ? nullptr : words.data(), block.height};
        kernel(block);
    }
}

} // namespace

void paint_clipped(const Stage& stage, BlockKernel kernel, Block& block, std::size_t source_depth, const Area& area) {
    const MaskView clip = stage.clip->at(area);
    if (block.width <= meeting.width && block.height <= meeting.height) {
        paint_meeting(stage, kernel, block, clip);
        return;
    }
    for (std::int32_t y = 0, rows = 0; y < block.height; y += rows) {
        rows = std::min(block.height - y, meeting.height);
        for (std::int32_t x = 0, columns = 0; x < block.width; x += columns) {
            columns = std::min(block.width - x, meeting.width);
            Block part{stage.at(area.x() + x, area.y() + y),
                       stage.stride,
                       nullptr,
                       block.source_stride,
                       columns,
                       rows,
                       block.mask.moved(x, y),
                       block.value};
            if (block.source != nullptr) {
                part.source = block.source + y * block.source_stride + (std::ptrdiff_t{x} << source_depth);
            }
            paint_meeting(stage, kernel, part, clip.moved(x, y));
        }
    }
}

void paint(const Stage& stage, const Command& command, const Area& part) {
    if (const auto* direct = std::get_if<Direct>(&command.how)) {
        Block block = stage.block(part, direct->source, direct->source_stride);
        block.value = direct->value;
        if (block.source != nullptr) {
            block.source += (part.y() - command.area.y()) * block.source_stride +
                            (std::ptrdiff_t{part.x() - command.area.x()} << direct->source_depth);
        }
        if (stage.clip == nullptr) {
            direct->kernel(block);
        } else {
            paint_clipped(stage, direct->kernel, block, direct->source_depth, part);
        }
    } else if (const auto* staged = std::get_if<Staged>(&command.how)) {
        paint(stage, *staged, part);
    } else {
        paint(stage, std::get<Tiles>(command.how), part);
    }
}

} // namespace blitloom::detail
