#include "draw/clip_mask.hpp"

#include <algorithm>

namespace blitloom::detail {

void ClipMask::reserve(Size window) {
    const std::size_t needed = BitPlane::words_for(window);
    if (needed > capacity_) {
        words_.reset(new std::uint64_t[needed]); // NOLINT(modernize-make-unique): it would clear them
        capacity_ = needed;
        id_ = 0;
    }
}

/// Joins the boxes that bands have cut apart.
void ClipMask::gather_few() {
    few_ = {};
    has_few_ = false;
    std::size_t count = 0;
    for (const Box& box : boxes_) {
        std::size_t i = 0;
        while (i < count && !(few_.left[i] == box.left && few_.right[i] == box.right && few_.bottom[i] == box.top)) {
            ++i;
        }
        if (i == FewBoxes::capacity) {
            return;
        }
        if (i == count) {
            ++count;
            few_.left[i] = box.left;
            few_.top[i] = box.top;
            few_.right[i] = box.right;
        }
        few_.bottom[i] = box.bottom;
    }
    has_few_ = true;
}

void ClipMask::extend(std::int32_t top, std::int32_t bottom) {
    if (top_ == bottom_) {
        top_ = bottom_ = top;
    }
    if (top < top_) {
        make_rows(top, top_);
        top_ = top;
    }
    if (bottom > bottom_) {
        make_rows(bottom_, bottom);
        bottom_ = bottom;
    }
}

void ClipMask::make_rows(std::int32_t top, std::int32_t bottom) {
    const BitPlane bits = plane();
    for (std::int64_t x = window_.left; x < window_.right; x += BitPlane::word_bits) {
        std::fill_n(bits.at(saturate(x), top), bottom - top, 0);
    }
    for (const Box& box : from_row(boxes_, top)) {
        if (box.top >= bottom) {
            break;
        }
        const Area part = clip(box, {window_.left, top, window_.right, bottom});
        for_each_word(part.x() - window_.left, part.box().right - window_.left,
                      [&](std::int32_t column, std::uint64_t word) {
                          std::for_each_n(bits.at(window_.left + 64 * column, part.y()), part.height(),
                                          [word](std::uint64_t& row) { row |= word; });
                      });
    }
}

} // namespace blitloom::detail
