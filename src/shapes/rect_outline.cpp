#include <blitloom/painter.hpp>

#include "shapes/spans.hpp"

namespace blitloom {
namespace detail {
namespace {

/// An outline that leaves a hole.
class RectOutline final : public Drawable {
public:
    RectOutline(Rect rect, std::int32_t width, const FillKernel& fill) : rect_(rect), width_(width), fill_(fill) {}

    void paint(const RenderTarget& target, const Area& part) const override {
        const Offset first{rect_.x, rect_.y};
        const Offset end{rect_.right(), rect_.bottom()};
        const auto fill = [&](const Area& side) {
            if (!side.empty()) {
                detail::paint(target, Direct{fill_.how}, side, side);
            }
        };
        fill(clip(first, {end.x, first.y + width_}, part.box()));
        const Area left = clip({first.x, first.y + width_}, {first.x + width_, end.y - width_}, part.box());
        const Area right = clip({end.x - width_, first.y + width_}, {end.x, end.y - width_}, part.box());
        if (left.width() == 1 && right.width() == 1 && stores_pixels(target, fill_)) {
            store_sides(target, left, right);
        } else {
            fill(left);
            fill(right);
        }
        fill(clip({first.x, end.y - width_}, end, part.box()));
    }

private:
    void store_sides(const RenderTarget& target, const Area& left, const Area& right) const {
        std::uint8_t* const top = target.at(left.x(), left.y());
        const std::ptrdiff_t across = (right.x() - left.x()) * target.pixel_bytes;
        with_pixel_store(target, fill_.how.operands.value,
                         [=, rows = left.height(), stride = target.stride](auto store) {
                             for (std::ptrdiff_t y = 0; y < rows; ++y) {
                                 store(top + y * stride);
                                 store(top + y * stride + across);
                             }
                         });
    }

    Rect rect_;
    std::int32_t width_;
    FillKernel fill_;
};

} // namespace
} // namespace detail

using namespace detail;

void Painter::draw_rect(Rect area, Ink ink, const Stroke& stroke) {
    const FillKernel fill = fill_kernel(context_.target, ink, stroke.blend);
    const Area visible = detail::clip(area, context_.bounds);
    if (stroke.width <= 0 || visible.empty()) {
        return;
    }
    if (2 * std::int64_t{stroke.width} >= std::min(area.width, area.height)) {
        submit_box(context_, fill, {area.x, area.y}, {area.right(), area.bottom()});
    } else if (const RectOutline outline(area, stroke.width, fill); context_.recording == nullptr) {
        outline.paint(context_.target, visible);
    } else {
        submit(context_, visible, outline);
    }
}

} // namespace blitloom
