#include "draw/overlap.hpp"

#include <cstdlib>
#include <cstring>
#include <functional>

namespace blitloom::detail {
namespace {

struct Memory {
    explicit Memory(const ConstImageView& view)
        : step(static_cast<std::uintptr_t>(std::abs(view.stride()))),
          row_bytes(static_cast<std::uintptr_t>(view.width()) << depth_of(view.format())),
          begin(reinterpret_cast<std::uintptr_t>(view.row(view.stride() < 0 ? view.height() - 1 : 0))),
          end(begin + step * static_cast<std::uintptr_t>(view.height() - 1) + row_bytes) {}

    std::uintptr_t step;
    std::uintptr_t row_bytes;
    std::uintptr_t begin;
    std::uintptr_t end;
};

void move_rows(const Block& block, std::size_t row_bytes) {
    const bool last_first = std::greater<>()(block.target, block.source) == (block.target_stride > 0);
    for (std::ptrdiff_t i = 0; i < block.height; ++i) {
        const std::ptrdiff_t offset = (last_first ? block.height - 1 - i : i) * block.target_stride;
        std::memmove(block.target + offset, block.source + offset, row_bytes);
    }
}

} // namespace

bool overlap(const ConstImageView& a, const ConstImageView& b) {
    Memory low(a);
    Memory high(b);
    if (low.end <= high.begin || high.end <= low.begin) {
        return false;
    }
    if (low.step != high.step || low.step == 0) {
        return true;
    }
    if (high.begin < low.begin) {
        std::swap(low, high);
    }
    const std::uintptr_t column = (high.begin - low.begin) % low.step;
    return column < low.row_bytes || column + high.row_bytes > low.step;
}

void paint_overlapping(const Stage& stage, const Command& command, std::vector<std::uint32_t>& scratch) {
    const Area& area = command.area;
    const BlockKernel copy = stage.kernels.copy[stage.depth];
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{area.width()} << stage.depth;
    const auto* direct = std::get_if<Direct>(&command.how);
    if (direct != nullptr && direct->kernel == copy && direct->source_stride == stage.stride && stage.clip == nullptr) {
        move_rows(stage.block(area, direct->source, stage.stride), static_cast<std::size_t>(row_bytes));
        return;
    }
    // The draw goes onto a copy of its area, which then replaces the original.
    scratch.resize(std::max(scratch.size(), static_cast<std::size_t>(row_bytes * area.height()) / 4 + 1));
    const ImageView aside(scratch.data(), area.rect().size(), row_bytes, stage.format);
    copy({aside.row(0), row_bytes, stage.at(area.x(), area.y()), stage.stride, area.width(), area.height()});
    paint(Stage(stage.kernels, aside, stage.clip, area.rect().position()), command, area);
    copy(stage.block(area, aside.row(0), row_bytes));
}

} // namespace blitloom::detail
