#pragma once

#include "draw/clip_stack.hpp"
#include "geometry/clip.hpp"
#include "kernels/kernels.hpp"

#include <memory>

namespace blitloom::detail {

/// A clip list as a bit plane, so that a draw costs the same through four boxes as through four hundred. Its rows are
/// made when a draw first needs them. The simplest lists are also kept as boxes, which are faster still.
class BLITLOOM_API ClipMask {
public:
    /// Makes room for a window of this size.
    void reserve(Size window);

    /// Draws will lie inside `window`, which fits the room. It borrows the list's boxes.
    void use(const ClipList& list, const Box& window) {
        boxes_ = list.boxes;
        if (list.id != id_) {
            gather_few();
        }
        if (list.id != id_ || window != window_) {
            id_ = list.id;
            window_ = window;
            top_ = bottom_ = 0;
        }
    }

    [[nodiscard]] Boxes boxes() const { return boxes_; }
    /// Null unless the list has that few.
    [[nodiscard]] const FewBoxes* few() const { return has_few_ ? &few_ : nullptr; }

    /// The mask from the area's corner.
    [[nodiscard]] MaskView at(const Area& area) {
        if (area.y() < top_ || area.box().bottom > bottom_) {
            extend(area.y(), area.box().bottom);
        }
        return MaskView::of(plane(), area.x(), area.y());
    }

private:
    [[nodiscard]] BitPlane plane() const {
        return {words_.get(), window_.bottom - window_.top, {window_.left, window_.top}};
    }
    void gather_few();
    void extend(std::int32_t top, std::int32_t bottom);
    void make_rows(std::int32_t top, std::int32_t bottom);

    std::unique_ptr<std::uint64_t[]> words_;
    std::size_t capacity_ = 0;
    Boxes boxes_;
    std::uint64_t id_ = 0;
    bool has_few_ = false;
    FewBoxes few_{};
    Box window_;
    /// The rows that are made.
    std::int32_t top_ = 0;
    std::int32_t bottom_ = 0;
};

} // namespace blitloom::detail
