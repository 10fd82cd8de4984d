#include <blitloom/painter.hpp>

#include "shapes/pixel_store.hpp"
#include "shapes/rounded_box.hpp"

namespace blitloom {
namespace detail {
namespace {

/// A circle of width 1 that lies inside the bounds, in an ink that replaces pixels. An eighth of it has the outermost
/// pixel of each column, and the rest mirrors that. Some pixels are stored twice.
class ThinCircle final : public Drawable {
public:
    ThinCircle(Point center, std::int32_t radius, std::uint32_t pixel)
        : center_(center), radius_(radius), pixel_(pixel) {}

    [[gnu::flatten]] void paint(const RenderTarget& target, const Area& part) const override {
        const std::int32_t across = 2 * radius_ + 1;
        if (target.clip != nullptr || part.width() != across) {
            paint_by_spans(*this, target, part);
        } else if (part.height() != across) {
            paint_rows(*this, target, part.y() - center_.y, part.box().bottom - center_.y);
        } else {
            with_mirrored_store(target, [&](auto store) {
                walk_octant(0, radius_, radius_ + 1, [&](std::int64_t x, std::int64_t y) {
                    store(x, -y);
                    store(x, y);
                    store(y, -x);
                    store(y, x);
                });
            });
        }
    }

private:
    /// Calls `draw(store)`, where `store(x, y)` writes a pixel and its mirror image (-x, y), counted from the centre.
    template <class Draw>
    void with_mirrored_store(const RenderTarget& target, Draw draw) const {
        std::uint8_t* const middle = target.at(center_.x, center_.y);
        with_pixel_store(target, pixel_, [=, right = target.pixel_bytes, down = target.stride](auto store) {
            draw([=](std::int64_t x, std::int64_t y) {
                store(middle + (y * down + x * right));
                store(middle + (y * down - x * right));
            });
        });
    }

    /// Visits the pixels of the eighth where x <= y, from (x, y), which is one of them, up to the column `end`.
    template <class Visit>
    void walk_octant(std::int64_t x, std::int64_t y, std::int64_t end, Visit visit) const {
        // The pixel (x, y) is inside while this is not negative.
        std::int64_t room = (radius_ + std::int64_t{1}) * radius_ - x * x - y * y;
        for (; x <= y && x < end; ++x) {
            visit(x, y);
            room -= 2 * x + 1;
            const bool steps_in = room < 0;
            room += steps_in ? 2 * y - 1 : 0;
            y -= steps_in ? 1 : 0;
        }
    }

    /// How far the circle reaches to the side at this distance from its middle row, or -1 past its end.
    [[nodiscard]] std::int64_t reach(std::int64_t distance) const {
        const std::int64_t across = 2 * std::int64_t{radius_} + 1;
        return distance > radius_ ? -1 : radius_ - Oval(across, across).inset(radius_ - distance);
    }

    /// The rows from `top` up to `bottom`, counted from the centre. These two take a copy, so that a circle that is
    /// drawn whole can stay in registers.
    [[gnu::noinline, gnu::flatten]] static void paint_rows(const ThinCircle circle, const RenderTarget& target,
                                                           std::int64_t top, std::int64_t bottom) {
        circle.with_mirrored_store(target, [&](auto store) {
            // The rows on one side of the centre whose distance from it is from `least` up to `end`.
            const auto paint_half = [&](std::int64_t sign, std::int64_t least, std::int64_t end) {
                if (least >= end) {
                    return;
                }
                const std::int64_t widest = circle.reach(least);
                const std::int64_t first = circle.reach(end) + 1;
                circle.walk_octant(least, widest, end, [&](std::int64_t x, std::int64_t y) { store(y, sign * x); });
                circle.walk_octant(first, circle.reach(first), widest + 1,
                                   [&](std::int64_t x, std::int64_t y) { store(x, sign * y); });
            };
            paint_half(-1, std::max<std::int64_t>(1 - bottom, 1), 1 - top);
            paint_half(1, std::max<std::int64_t>(top, 0), bottom);
        });
    }

    [[gnu::noinline]] static void paint_by_spans(const ThinCircle circle, const RenderTarget& target,
                                                 const Area& part) {
        const auto add = [&](std::int32_t y, std::int64_t left, std::int64_t right) {
            const Span span{y, std::max(saturate(left), part.x()), std::min(saturate(right), part.box().right)};
            paint_spans(target, storing(target, circle.pixel_).how, {&span, span.left < span.right ? 1U : 0U});
        };
        RoundedBox::circle(circle.center_, circle.radius_).trace(1, part.y(), part.box().bottom, add);
    }

    Point center_;
    std::int32_t radius_;
    std::uint32_t pixel_;
};

} // namespace
} // namespace detail

using namespace detail;

[[gnu::flatten]] void Painter::draw_circle(Point center, std::int32_t radius, Ink ink, const Stroke& stroke) {
    const FillKernel fill = fill_kernel(context_.target, ink, stroke.blend);
    const std::int64_t across = 2 * std::int64_t{radius} + 1;
    const Offset first{std::int64_t{center.x} - radius, std::int64_t{center.y} - radius};
    const Area area = detail::clip(first, {first.x + across, first.y + across}, context_.bounds);
    if (stroke.width == 1 && stores_pixels(context_.target, fill) && area.width() == across &&
        area.height() == across) {
        submit_small<ThinCircle>(context_, area, center, radius, fill.how.operands.value);
    } else {
        draw_rounded(context_, RoundedBox::circle(center, radius), stroke.width, ink, stroke.blend);
    }
}

} // namespace blitloom
