#include "draw/overlap.hpp"

#include <cstring>
#include <functional>

namespace blitloom::detail {
namespace {

void move_rows(const Block& block, std::size_t row_bytes) {
    const bool last_first = std::greater<>()(block.target, block.source) == (block.target_stride > 0);
    for (std::ptrdiff_t i = 0; i < block.height; ++i) {
        const std::ptrdiff_t offset = (last_first ? block.height - 1 - i : i) * block.target_stride;
        std::memmove(block.target + offset, block.source + offset, row_bytes);
    }
}

} // namespace

bool rows_overlap(ViewMemory low, ViewMemory high) {
    if (low.step != high.step || low.step == 0) {
        return true;
    }
    if (high.begin < low.begin) {
        std::swap(low, high);
    }
    const std::uintptr_t column = (high.begin - low.begin) % low.step;
    return column < low.row_bytes || column + high.row_bytes > low.step;
}

void paint_overlapping(const RenderTarget& target, const Command& command, std::vector<std::uint32_t>& scratch) {
    const Area& area = command.area;
    const BlockKernel copy = target.format_kernels->copy;
    const std::ptrdiff_t row_bytes = area.width() * target.pixel_bytes;
    const Direct& direct = command.direct;
    if (direct.how.kernel == copy && direct.source_stride == target.stride && target.clip == nullptr) {
        move_rows(block_of(target, area, direct.source, target.stride), static_cast<std::size_t>(row_bytes));
        return;
    }
    // The draw goes onto a copy of its area, which then replaces the original.
    scratch.resize(std::max(scratch.size(), static_cast<std::size_t>(row_bytes * area.height()) / 4 + 1));
    RenderTarget aside(*target.kernels, {scratch.data(), area.rect().size(), row_bytes, target.format},
                       area.rect().position());
    aside.clip = target.clip;
    copy(block_of(aside, area, target.at(area.x(), area.y()), target.stride));
    paint(aside, command, area);
    copy(block_of(target, area, aside.pixels, row_bytes));
}

} // namespace blitloom::detail
