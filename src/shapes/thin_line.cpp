#include "shapes/thin_line.hpp"

#include "shapes/pixel_store.hpp"

#include <cstdlib>

namespace blitloom::detail {
namespace {

/// Lines up to this long are followed in fixed point. Its error then never adds up to the least fraction that occurs.
constexpr std::int64_t longest_in_fixed_point = 1 << 15;

class LineDraw final : public Drawable {
public:
    LineDraw(Point from, Point to, bool last_pixel, const FillKernel& fill)
        : from_(from), to_(to), how_(fill.how), replaces_(fill.occludes), last_pixel_(last_pixel) {}

    [[gnu::flatten]] void paint(const RenderTarget& target, const Area& part) const override {
        const ThinLine line(from_, to_, last_pixel_);
        if (stores_pixels(target, {how_, replaces_}) && line.can_store()) {
            line.store(target, how_.operands.value, part.box());
        } else {
            paint_by_spans(from_, to_, last_pixel_, target, how_, part.box());
        }
    }

private:
    [[gnu::noinline]] static void paint_by_spans(Point from, Point to, bool last_pixel, const RenderTarget& target,
                                                 BoundKernel how, Box box) {
        std::array<Span, 128> spans;
        std::size_t count = 0;
        ThinLine(from, to, last_pixel).trace(box, [&](std::int32_t y, std::int32_t left, std::int32_t right) {
            spans[count++] = {y, left, right};
            if (count == spans.size()) {
                paint_spans(target, how, spans);
                count = 0;
            }
        });
        paint_spans(target, how, {spans.data(), count});
    }

    Point from_;
    Point to_;
    BoundKernel how_;
    bool replaces_;
    bool last_pixel_;
};

} // namespace

ThinLine::ThinLine(Point from, Point to, bool last_pixel) {
    const std::int64_t dx = std::int64_t{to.x} - from.x;
    const std::int64_t dy = std::int64_t{to.y} - from.y;
    steep_ = std::abs(dy) > std::abs(dx);
    const std::int64_t length = steep_ ? dy : dx;
    const bool reversed = length < 0;
    const Point start = reversed ? to : from;
    along_ = steep_ ? start.y : start.x;
    across_ = steep_ ? start.x : start.y;
    length_ = std::max<std::int64_t>(std::abs(length), 1);
    drift_ = (steep_ ? dx : dy) * (reversed ? -1 : 1);
    drawn_ = {!last_pixel && reversed ? 1 : 0, std::abs(length) + (last_pixel || reversed ? 1 : 0)};
}

std::int64_t ThinLine::step_past(std::int64_t edge) const {
    const std::int64_t distance = drift_ > 0 ? edge - across_ : across_ - edge;
    const std::int64_t bias = drift_ > 0 ? -length_ : length_ - 1;
    return divide_product(2 * length_, distance, bias, 2 * std::abs(drift_)).quotient + 1;
}

ThinLine::Steps ThinLine::steps_inside(const Box& box) const {
    // The box with the longer axis as its x.
    const Box axes = steep_ ? Box{box.top, box.left, box.bottom, box.right} : box;
    const std::int64_t least = across_ + std::min<std::int64_t>(drift_, 0);
    const std::int64_t most = across_ + std::max<std::int64_t>(drift_, 0);
    if (most < axes.top || least >= axes.bottom) {
        return {0, 0};
    }
    Steps steps{std::max(drawn_.first, axes.left - along_), std::min(drawn_.end, axes.right - along_)};
    const auto cut = [&](std::int64_t edge, bool enters) {
        enters ? steps.first = std::max(steps.first, step_past(edge))
               : steps.end = std::min(steps.end, step_past(edge));
    };
    if (least < axes.top) {
        cut(axes.top, drift_ > 0);
    }
    if (most >= axes.bottom) {
        cut(axes.bottom, drift_ < 0);
    }
    return steps;
}

bool ThinLine::can_store() const {
    return length_ <= longest_in_fixed_point;
}

void ThinLine::store(const RenderTarget& target, std::uint32_t pixel, const Box& box) const {
    const Steps steps = steps_inside(box);
    if (steps.first >= steps.end) {
        return;
    }
    if (steep_ & (drift_ == 0)) {
        return store_columns(target, pixel, target.at(saturate(across_), saturate(along_ + steps.first)),
                             saturate(steps.end - steps.first), 0);
    }
    constexpr std::int64_t one = std::int64_t{1} << 32;
    const std::int64_t slope = divide(drift_ * one, length_).quotient + 1;
    // A position exactly between two pixels must round down, so the start is a little under one half.
    const std::int64_t start = across_ * one + one / 2 - longest_in_fixed_point - 1 + slope * steps.first;
    const std::ptrdiff_t along_bytes = steep_ ? target.stride : target.pixel_bytes;
    const std::ptrdiff_t across_bytes = steep_ ? target.pixel_bytes : target.stride;
    std::uint8_t* const pixels = target.pixels;
    with_pixel_store(target, pixel,
                     [&, offset = (along_ + steps.first) * along_bytes - target.origin_offset](auto put) {
                         std::int64_t across = start;
                         std::int64_t along = offset;
                         for (std::int64_t count = steps.end - steps.first; count > 0; --count) {
                             put(pixels + (along + (across >> 32) * across_bytes));
                             along += along_bytes;
                             across += slope;
                         }
                     });
}

[[gnu::flatten]] void submit_thin_line(Context& context, const FillKernel& fill, Point from, Point to,
                                       bool last_pixel) {
    const Offset first{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Offset end{std::int64_t{std::max(from.x, to.x)} + 1, std::int64_t{std::max(from.y, to.y)} + 1};
    if (from.y == to.y && last_pixel) {
        return submit_box(context, fill, first, end);
    }
    if (const Area area = clip(first, end, context.bounds); !area.empty()) {
        submit_small<LineDraw>(context, area, from, to, last_pixel, fill);
    }
}

} // namespace blitloom::detail
