#pragma once

// How a shape becomes pixels.
//
// A shape is turned into spans: runs of pixels in one row, which never overlap. Which pixels belong to it is decided in
// whole numbers (exact.hpp), by a formula that can be started at any row. So a shape is worked out for its visible rows
// alone, and has the same pixels however it is clipped. A SpanWriter gathers the spans and submits them in batches, as
// a Drawable, and one kernel call fills a whole batch. Only lines of width 1 (thin_line.hpp) go pixel by pixel.

#include <blitloom/shapes.hpp>

#include "draw/blending.hpp"
#include "draw/context.hpp"

#include <array>
#include <cstring>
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

/// Throws for a misuse.
[[nodiscard]] inline FillKernel fill_kernel(const RenderTarget& target, Ink ink, Blend blend) {
    // A small shape takes little longer than the general choice, so the commonest is made here.
    if (const Color color = ink.color();
        ink.is_color() && color.a == 255 && blend == Blend::normal && target.pixel_bytes == 4) {
        return {{target.format_kernels->fill, {in_order_of(target.format, premultiply({color.r, color.g, color.b}))}},
                true};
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

/// Whether single pixels of a fill may simply be stored, by with_pixel_store().
[[nodiscard]] inline bool stores_pixels(const RenderTarget& target, const FillKernel& fill) {
    return fill.occludes && target.clip == nullptr;
}

/// Calls `draw(store)`, where `store(address)` writes the raw pixel there. Each size of pixel gets its own loop so.
template <class Draw>
[[gnu::always_inline]] inline void with_pixel_store(const RenderTarget& target, std::uint32_t pixel, Draw draw) {
    switch (target.pixel_bytes) {
    case 4:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 4); });
    case 1:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 1); });
    case 2:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 2); });
    default:
        return draw([pixel](std::uint8_t* at) { std::memcpy(at, &pixel, 3); });
    }
}

} // namespace blitloom::detail
