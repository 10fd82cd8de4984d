#include <blitloom/painter.hpp>

#include "shapes/pixel_store.hpp"
#include "shapes/spans.hpp"

namespace blitloom {
namespace detail {
namespace {

/// An outline that leaves a hole.
class RectOutline final : public Drawable {
public:
    RectOutline(Rect rect, std::int32_t width, const FillKernel& fill) : rect_(rect), width_(width), fill_(fill) {}

    [[gnu::noinline]] void paint(const RenderTarget& target, const Area& part) const override {
        const Offset first{rect_.x, rect_.y};
        const Offset end{rect_.right(), rect_.bottom()};
        const auto fill = [&](Offset from, Offset to) {
            if (const Area side = clip(from, to, part.box()); !side.empty()) {
                detail::paint(target, Direct{fill_.how}, side, side);
            }
        };
        fill(first, {end.x, first.y + width_});
        fill({first.x, first.y + width_}, {first.x + width_, end.y - width_});
        fill({end.x - width_, first.y + width_}, {end.x, end.y - width_});
        fill({first.x, end.y - width_}, end);
    }

private:
    Rect rect_;
    std::int32_t width_;
    FillKernel fill_;
};

/// An outline of width 1 that leaves a hole and lies inside the bounds, in an ink that replaces pixels.
class ThinRect final : public Drawable {
public:
    ThinRect(Rect rect, std::uint32_t pixel) : rect_(rect), pixel_(pixel) {}

    [[gnu::flatten]] void paint(const RenderTarget& target, const Area& part) const override {
        const Rect rect = rect_;
        const std::uint32_t pixel = pixel_;
        if (target.clip != nullptr || part.width() != rect.width) {
            return RectOutline(rect, 1, storing(target, pixel)).paint(target, part);
        }
        const std::int32_t top = std::max(part.y(), rect.y + 1);
        const std::int32_t bottom = std::min(part.box().bottom, rect.y + rect.height - 1);
        // The top and the bottom row are one block, with a long stride.
        if (const std::int32_t rows = part.height() - (bottom - top); rows > 0) {
            std::uint8_t* const first = target.at(rect.x, part.y() < top ? part.y() : bottom);
            target.format_kernels->fill(
                {first, target.stride * (rect.height - 1), nullptr, 0, rect.width, rows, {}, {pixel}});
        }
        store_columns(target, pixel, target.at(rect.x, top), bottom - top, 0, (rect.width - 1) * target.pixel_bytes);
    }

private:
    Rect rect_;
    std::uint32_t pixel_;
};

} // namespace
} // namespace detail

using namespace detail;

[[gnu::flatten]] void Painter::draw_rect(Rect area, Ink ink, const Stroke& stroke) {
    const FillKernel fill = fill_kernel(context_.target, ink, stroke.blend);
    const Area visible = detail::clip(area, context_.bounds);
    if (stroke.width <= 0 || visible.empty()) {
        return;
    }
    if (2 * std::int64_t{stroke.width} >= std::min(area.width, area.height)) {
        submit_box(context_, fill, {area.x, area.y}, {area.right(), area.bottom()});
    } else if (stroke.width == 1 && fill.occludes && visible.rect() == area) {
        submit_small<ThinRect>(context_, visible, area, fill.how.operands.value);
    } else {
        submit_small<RectOutline>(context_, visible, area, stroke.width, fill);
    }
}

} // namespace blitloom
