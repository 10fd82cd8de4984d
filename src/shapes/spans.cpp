#include "shapes/spans.hpp"

#include <blitloom/painter.hpp>

#include <algorithm>
#include <utility>

namespace blitloom {
namespace detail {
namespace {

/// Spans from the top down.
class SpanBatch final : public Drawable {
public:
    SpanBatch(const BoundKernel& how, std::span<const Span> spans, const Area& area)
        : how_(how), spans_(spans), whole_(area.box()) {}

    void paint(const RenderTarget& target, const Area& part) const override {
        const Box& box = part.box();
        const auto above = [](const Span& span, std::int32_t y) { return span.y < y; };
        const auto first = std::lower_bound(spans_.begin(), spans_.end(), box.top, above);
        const std::span<const Span> rows(first, std::lower_bound(first, spans_.end(), box.bottom, above));
        if (box.left == whole_.left && box.right == whole_.right) {
            return paint_spans(target, how_, rows);
        }
        for (const Span& span : rows) {
            const Span cut{span.y, std::max(span.left, box.left), std::min(span.right, box.right)};
            paint_spans(target, how_, {&cut, cut.left < cut.right ? 1U : 0U});
        }
    }

private:
    BoundKernel how_;
    std::span<const Span> spans_;
    Box whole_;
};

} // namespace

void paint_spans(const RenderTarget& target, const BoundKernel& how, std::span<const Span> spans) {
    if (const SpanKernel kernel = span_kernel_for(target, how.kernel); kernel != nullptr && target.clip == nullptr) {
        return kernel(target, spans, how.operands);
    }
    for (const Span& span : spans) {
        const Box box{span.left, span.y, span.right, span.y + 1};
        const Area area = clip(box, box);
        paint(target, Direct{how}, area, area);
    }
}

void SpanWriter::flush() {
    const std::span<const Span> spans(spans_.data(), std::exchange(count_, 0));
    if (context_.recording == nullptr) {
        paint_spans(context_.target, how_, spans);
    } else if (!spans.empty()) {
        const Area area = clip({left_, spans.front().y}, {right_, spans.back().y + 1}, context_.bounds);
        submit(context_, area, SpanBatch(how_, keep(context_, spans), area));
    }
}

} // namespace detail

using namespace detail;

void Painter::draw_points(std::span<const Point> points, Ink ink, Blend blend) {
    const FillKernel fill = fill_kernel(context_.target, ink, blend);
    if (context_.recording != nullptr || !stores_pixels(context_.target, fill)) {
        for (const Point at : points) {
            submit_box(context_, fill, {at.x, at.y}, {std::int64_t{at.x} + 1, std::int64_t{at.y} + 1});
        }
        return;
    }
    const RenderTarget target = context_.target;
    const Rect bounds = clip_bounds();
    with_pixel_store(target, fill.how.operands.value, [&](auto store) {
        for (const Point at : points) {
            if (bounds.contains(at)) {
                store(target.at(at.x, at.y));
            }
        }
    });
}

} // namespace blitloom
