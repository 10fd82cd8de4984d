#include "shapes/spans.hpp"

#include <algorithm>

namespace blitloom::detail {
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

[[gnu::noinline]] void paint_spans(const RenderTarget& target, const BoundKernel& how, std::span<const Span> spans) {
    if (const SpanKernel kernel = span_kernel_for(target, how.kernel); kernel != nullptr && target.clip == nullptr) {
        return kernel(target, spans, how.operands);
    }
    for (const Span& span : spans) {
        const Box box{span.left, span.y, span.right, span.y + 1};
        const Area area = clip(box, box);
        paint(target, Direct{how}, area, area);
    }
}

[[gnu::noinline]] void submit_spans(Context& context, const BoundKernel& how, std::span<const Span> spans,
                                    std::int64_t left, std::int64_t right) {
    if (context.recording == nullptr) {
        paint_spans(context.target, how, spans);
    } else if (!spans.empty()) {
        const Area area = clip({left, spans.front().y}, {right, spans.back().y + 1}, context.bounds);
        submit(context, area, SpanBatch(how, keep(context, spans), area));
    }
}

} // namespace blitloom::detail
