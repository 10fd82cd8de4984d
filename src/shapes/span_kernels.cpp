// The commonest fills, as loops over a batch of spans. Calling a block kernel for each row would cost more than a short
// row does.

#define BLITLOOM_X86_TARGETS (HWY_AVX3 | HWY_AVX2 | HWY_SSE4)
#include "kernels/dispatch.hpp"
#include "shapes/spans.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "shapes/span_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "kernels/operations-inl.hpp"
#include "kernels/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

struct FillRow {
    struct Job {
        std::uint8_t* first;
        std::int32_t width;
        Operands operands;
    };

    template <class Row>
    static HWY_INLINE void with(const Job& job) {
        auto* const pixels = reinterpret_cast<typename Row::Op::Target*>(job.first);
        Row(job.width, job.operands).draw(pixels, pixels, 0);
    }
};

/// With hardware masks, the vectors of all but the shortest rows are aligned, so that each touches one cache line.
template <class Op>
HWY_INLINE void fill_row(std::uint8_t* first, std::int32_t width, Operands operands) {
    using Pixel = typename Op::Target;
    if constexpr (hardware_masks) {
        constexpr std::int32_t n = lanes_of<Pixel>;
        using S = Step<Op, n>;
        if (width <= n / 2) {
            auto* const only = reinterpret_cast<Pixel*>(first);
            return Step<Op, n / 2>::template run<true>(only, only, low_bits(width), operands);
        }
        const auto skipped = static_cast<std::int32_t>((reinterpret_cast<std::uintptr_t>(first) / sizeof(Pixel)) % n);
        Pixel* pixels = reinterpret_cast<Pixel*>(first) - skipped;
        std::uint64_t lanes = ~std::uint64_t{0} << skipped;
        std::int64_t remaining = std::int64_t{width} + skipped;
        for (; remaining > n; remaining -= n, pixels += n, lanes = ~std::uint64_t{0}) {
            S::template run<true>(pixels, pixels, lanes, operands);
        }
        S::template run<true>(pixels, pixels, lanes & low_bits(static_cast<std::int32_t>(remaining)), operands);
    } else {
        fit<FillRow, Op, false>(width, FillRow::Job{first, width, operands});
    }
}

template <class Op>
void fill_spans(const RenderTarget& target, std::span<const Span> spans, Operands operands) {
    const RenderTarget copy = target;
    for (const Span& span : spans) {
        fill_row<Op>(copy.at(span.left, span.y), span.right - span.left, operands);
    }
}

/// Stores by the pixel's size less one, where three bytes have none. The last blends onto four bytes.
constexpr std::array<SpanKernel, 5> span_kernels{fill_spans<Fill<std::uint8_t>>, fill_spans<Fill<std::uint16_t>>,
                                                 nullptr, fill_spans<Fill<std::uint32_t>>, fill_spans<ScaleAndAdd>};

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace blitloom::detail {

SpanKernel span_kernel_for(const RenderTarget& target, BlockKernel fill) {
    static const auto& chosen = choose_table(BLITLOOM_TABLES(span_kernels));
    if (fill == target.format_kernels->fill) {
        return chosen[static_cast<std::size_t>(target.pixel_bytes - 1)];
    }
    return fill == target.format_kernels->scale_and_add && target.pixel_bytes == 4 ? chosen.back() : nullptr;
}

} // namespace blitloom::detail

#endif
