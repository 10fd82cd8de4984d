#pragma once

// How a shape becomes pixels.
//
// A shape is turned into spans: runs of pixels in one row, which never overlap. Which pixels belong to it is decided in
// whole numbers (exact.hpp), by a formula that can be started at any row. So a shape is worked out for its visible rows
// alone, and has the same pixels however it is clipped. A SpanWriter gathers the spans and submits them in batches, as
// a Drawable, and one kernel call fills a whole batch. Only points and the commonest outlines of width 1 go pixel by
// pixel (pixel_store.hpp).

#include <blitloom/shapes.hpp>

#include "draw/blending.hpp"
#include "draw/context.hpp"

#include <array>
#include <utility>

namespace blitloom::detail {

/// The pixels of a row from `left` up to, but not including, `right`.
struct Span {
    std::int32_t y;
    std::int32_t left;
    std::int32_t right;
};

/// Fills spans that are not empty and lie inside the target. It ignores the clip list.
using SpanKernel = void (*)(const RenderTarget& target, std::span<const Span> spans, Operands operands);

/// The span kernel that does what a fill's block kernel does, or null if it has none.
[[nodiscard]] SpanKernel span_kernel_for(const RenderTarget& target, BlockKernel fill);

/// The fill that replaces pixels with a raw one.
[[nodiscard]] inline FillKernel storing(const RenderTarget& target, std::uint32_t pixel) {
    return {{target.format_kernels->fill, {pixel}}, true};
}

/// Throws for a misuse.
[[nodiscard, gnu::always_inline]] inline FillKernel fill_kernel(const RenderTarget& target, Ink ink, Blend blend) {
    // A small shape takes little longer than the general choice, so the commonest is made here.
    if (const Color color = ink.color();
        ink.is_color() && color.a == 255 && blend == Blend::normal && target.pixel_bytes == 4) {
        return storing(target, in_order_of(target.format, premultiply({color.r, color.g, color.b})));
    }
    return ink.is_color() ? fill_kernel(target, ink.color(), blend) : fill_kernel(target, ink.pixel(), blend);
}

/// Fills spans that are not empty and lie inside the target, through its clip list.
void paint_spans(const RenderTarget& target, const BoundKernel& how, std::span<const Span> spans);

/// Submits spans that are not empty, lie between two columns inside the bounds, and run from the top down.
void submit_spans(Context& context, const BoundKernel& how, std::span<const Span> spans, std::int64_t left,
                  std::int64_t right);

/// Fills the visible part of a rectangle.
inline void submit_box(Context& context, const FillKernel& fill, Offset first, Offset end) {
    submit(context, {.area = clip(first, end, context.bounds), .direct = {fill.how}, .occludes = fill.occludes});
}

/// submit() for a Drawable that may be so small that copying it would count. It is made in place from `parts`.
/// The area is not empty.
template <class Kind, class... Parts>
[[gnu::always_inline]] inline void submit_small(Context& context, const Area& area, Parts... parts) {
    if (context.recording != nullptr) {
        Kind* const kept = std::construct_at(context.recording->arena().allocate<Kind>(1), parts...);
        context.recording->add({.area = area, .drawable = kept});
    } else if (context.target.clip == nullptr) {
        Kind(parts...).paint(context.target, area);
    } else {
        submit(context, area, Kind(parts...));
    }
}

/// Takes the spans of one shape from the top down, and submits what lies inside an area.
class SpanWriter {
public:
    SpanWriter(Context& context, const FillKernel& fill, const Area& area)
        : context_(context), how_(fill.how), left_(area.x()), right_(area.box().right) {}

    /// The row is one of the area's. The span may be empty.
    void add(std::int32_t y, std::int64_t left, std::int64_t right) {
        left = std::max(left, left_);
        right = std::min(right, right_);
        spans_[count_] = {y, static_cast<std::int32_t>(left), static_cast<std::int32_t>(right)};
        count_ += left < right ? 1 : 0;
        if (count_ == spans_.size()) {
            flush();
        }
    }

    /// Must be called after the last.
    void flush() { submit_spans(context_, how_, {spans_.data(), std::exchange(count_, 0)}, left_, right_); }

private:
    Context& context_;
    BoundKernel how_;
    std::int64_t left_;
    std::int64_t right_;
    std::size_t count_ = 0;
    std::array<Span, 256> spans_;
};

} // namespace blitloom::detail
