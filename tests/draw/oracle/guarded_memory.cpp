#include "guarded_memory.hpp"

#include <algorithm>

namespace blitloom::test {
namespace {

constexpr std::uint8_t canary = 0xa7;
constexpr std::ptrdiff_t margin = 64;

} // namespace

// The pages are: guard, block, and then guard and row in turn, ending with a guard.
GuardedMemory::GuardedMemory()
    : page_(Pages::page_size()), block_bytes_(page_ * largest.height),
      pages_(block_bytes_ + page_ * (2 * largest.height + 2)), memory_(pages_.data()) {
    pages_.open(page_, block_bytes_);
    for (std::ptrdiff_t y = 0; y < largest.height; ++y) {
        pages_.open(block_bytes_ + page_ * (2 * y + 2), page_);
    }
}

ImageView GuardedMemory::place(Dice& dice, Size size, Format format, const Palette* palette) {
    const std::ptrdiff_t pixel = bytes_per_pixel(format);
    const std::ptrdiff_t row = size.width * pixel;
    const bool fenced = dice.one_in(2);
    const bool at_end = dice.one_in(2);
    const std::ptrdiff_t stride =
        fenced ? 2 * page_ : row + (pixel == 3 ? 1 : pixel) * (dice.one_in(2) ? 0 : dice.between(1, 40));
    std::uint8_t* first = fenced ? memory_ + block_bytes_ + 2 * page_ + (at_end ? page_ - row : 0)
                                 : memory_ + page_ + (at_end ? block_bytes_ - stride * (size.height - 1) - row : 0);
    margins_.clear();
    for (std::ptrdiff_t y = 0; y < size.height; ++y) {
        const std::ptrdiff_t gap = fenced || y == (at_end ? 0 : size.height - 1) ? margin : stride - row;
        margins_.emplace_back(first + y * stride + (at_end ? -gap : row), static_cast<std::size_t>(gap));
        std::fill(margins_.back().begin(), margins_.back().end(), canary);
    }
    if (dice.one_in(4)) {
        return {first + (size.height - 1) * stride, size, -stride, format, palette};
    }
    return {first, size, stride, format, palette};
}

bool GuardedMemory::margins_intact() const {
    return std::all_of(margins_.begin(), margins_.end(), [](std::span<std::uint8_t> bytes) {
        return std::all_of(bytes.begin(), bytes.end(), [](std::uint8_t byte) { return byte == canary; });
    });
}

} // namespace blitloom::test
