// Fetching the source pixels of a flipped or stretched draw.

#if defined(BLITLOOM_STRETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BLITLOOM_STRETCH_INL
#undef BLITLOOM_STRETCH_INL
#else
#define BLITLOOM_STRETCH_INL
#endif

#include "kernels/sampling-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace blitloom::detail::HWY_NAMESPACE {

template <std::ptrdiff_t PixelBytes>
void pick(const Sampling& shared) {
    const Sampling job = shared;
    std::uint8_t* out = job.out;
    for (std::ptrdiff_t y = 0; y < job.size.height; ++y, out += job.size.width * PixelBytes) {
        const std::uint8_t* row = job.source + job.rows[y];
        HWY_UNROLL(4)
        for (std::ptrdiff_t x = 0; x < job.size.width; ++x) {
            std::memcpy(out + x * PixelBytes, row + job.columns[x], PixelBytes);
        }
    }
}

/// One vector of the input holds all the pixels for one of the output, so each takes a load and a permute. The stores
/// between the first and the last are aligned in the first row.
inline void magnify(const Magnification& shared) {
    const Magnification job = shared;
    const PixelTag d;
    const hn::RebindToSigned<PixelTag> di;
    constexpr std::int32_t n = lanes_of<std::uint32_t>;
    const auto skew = static_cast<std::int32_t>(reinterpret_cast<std::uintptr_t>(job.target) / 4 % n);
    for (std::int32_t next = -skew; next < job.size.width; next += n) {
        const std::ptrdiff_t x = HWY_MIN(HWY_MAX(next, 0), job.size.width - n);
        const std::int32_t first = job.columns[x];
        const auto lanes = hn::IndicesFromVec(d, hn::Sub(hn::LoadU(di, job.columns + x), hn::Set(di, first)));
        const auto pixels = hn::TableLookupLanes(hn::LoadU(d, job.in + first), lanes);
        for (std::ptrdiff_t y = 0; y < job.size.height; ++y) {
            hn::StoreU(pixels, d, reinterpret_cast<std::uint32_t*>(job.target + y * job.target_stride) + x);
        }
    }
}

/// The most lanes that one instruction can permute.
template <class T>
inline constexpr std::int32_t permuted_lanes = sizeof(T) == 4
                                                   ? lanes_of<T>
                                                   : static_cast<std::int32_t>(hn::MaxLanes(ShuffleTag()) / sizeof(T));

/// Whether N lanes are permuted as such, and not as bytes. Narrow rows then take half of such a vector.
template <class T, std::int32_t N>
inline constexpr bool permutes_lanes = sizeof(T) == 4 && N > 4;

template <class T, std::int32_t N>
bool plan_windows(FixedAxis columns, std::int32_t width, std::int32_t source_width, std::int32_t skew,
                  StretchPlan& plan) {
    const std::int32_t first_x = hardware_masks ? -(skew & (N - 1)) : 0;
    const std::int32_t vectors = (width - first_x + N - 1) / N;
    const std::int32_t last_x = hardware_masks ? first_x + (vectors - 1) * N : width - N;
    const auto reach = static_cast<std::int32_t>(((HWY_MIN(width, N) - 1) * std::abs(columns.step)) >> 32) + 1;
    const std::int32_t windows = HWY_MIN(reach, source_width - 1) / N + 1;
    if (windows > HWY_MIN(N / 2, 8) || vectors * windows > StretchPlan::most_windows ||
        (!hardware_masks && HWY_MIN(width, source_width) < N)) {
        return false;
    }
    plan.lanes = N;
    plan.vectors = vectors;
    plan.windows_per_vector = windows;
    plan.first_x = first_x;
    plan.last_x = last_x;
    plan.window_lanes = low_bits(HWY_MIN(source_width, N));

    const hn::CappedTag<std::uint32_t, static_cast<std::size_t>(N)> d;
    constexpr auto n = static_cast<std::int32_t>(hn::MaxLanes(decltype(d)()));
    const auto set = [d](std::int64_t value) HWY_ATTR { return hn::Set(d, static_cast<std::uint32_t>(value)); };
    // Lanes count from the lowest pixel that their vector takes, with 9 whole bits and 23 of fraction.
    const std::int64_t step = (columns.step >> 9) + 1;
    const auto steps = hn::Mul(hn::Iota(d, 0), set(step));
    std::size_t window = 0;
    for (std::int32_t i = 0; i < vectors; ++i) {
        const std::int32_t x = HWY_MIN(first_x + i * N, last_x);
        const std::int32_t begin = HWY_MAX(x, 0);
        const std::int32_t end = HWY_MIN(x + N, width);
        const std::int32_t lowest = columns.index(columns.step < 0 ? end - 1 : begin);
        const std::int64_t first = (columns.position(x) >> 9) + 1 - (std::int64_t{lowest} << 23);
        plan.vector_lanes[static_cast<std::size_t>(i)] = low_bits(end - begin) << (begin - x);
        for (std::int32_t skipped = 0; skipped < windows * N; skipped += N, ++window) {
            const std::int32_t start = HWY_MAX(HWY_MIN(lowest + skipped, source_width - N), 0);
            plan.starts[window] = start;
            for (std::int32_t lane = 0; lane < N; lane += n) {
                const auto offset = hn::ShiftRight<23>(hn::Add(steps, set(first + lane * step)));
                auto from = hn::And(hn::Add(offset, set(lowest - start)), set(N - 1));
                if constexpr (sizeof(T) > 1 && !permutes_lanes<T, N>) {
                    from = hn::Add(hn::Mul(from, set(static_cast<T>(sizeof(T) * 0x01010101))),
                                   set(static_cast<T>(0x03020100)));
                }
                const auto earlier = hn::And(hn::Sub(offset, set(skipped)), set(0x80000000));
                store_narrowed(hn::Or(from, hn::ShiftRight<32 - 8 * sizeof(T)>(earlier)), d,
                               reinterpret_cast<T*>(plan.permutations.data()) + window * N + lane);
            }
        }
    }
    return true;
}

template <class T>
bool plan_stretch(FixedAxis columns, std::int32_t width, std::int32_t source_width, std::int32_t skew,
                  StretchPlan& plan) {
    constexpr std::int32_t n = permuted_lanes<T>;
    if constexpr (permutes_lanes<T, n>) {
        if (hardware_masks ? width <= n / 2 : HWY_MIN(width, source_width) < n) {
            return plan_windows<T, n / 2>(columns, width, source_width, skew, plan);
        }
    }
    return plan_windows<T, n>(columns, width, source_width, skew, plan);
}

/// `Windows` is the plan's count for each vector, or any_count. It takes several rows at a time, which share the loads
/// from the plan.
template <class Op, std::int32_t N, std::int32_t Windows>
HWY_NOINLINE HWY_FLATTEN void stretch_rows(const Block& block, FixedAxis rows, const StretchPlan& plan) {
    using T = typename Op::Target;
    using S = Step<Op, N>;
    constexpr std::ptrdiff_t together = 4;
    const typename S::D d;
    const hn::RebindToSigned<decltype(d)> di;
    const std::ptrdiff_t windows = Windows == any_count ? plan.windows_per_vector : Windows;
    const auto window_lanes = mask_from_bits(d, plan.window_lanes);
    const Inputs operands(block.operands);
    const T* sources[together];
    T* targets[together];

    const auto permute = [&](const T* window, auto from) HWY_ATTR {
        const auto pixels = hardware_masks ? hn::MaskedLoad(window_lanes, d, window) : hn::LoadU(d, window);
        if constexpr (permutes_lanes<T, N>) {
            return hn::TableLookupLanes(pixels, hn::IndicesFromVec(d, hn::And(from, hn::Set(d, N - 1))));
        } else {
            return hn::BitCast(d, permute_bytes(hn::BitCast(ShuffleTag(), pixels), hn::BitCast(ShuffleTag(), from)));
        }
    };
    const auto compute = [&](std::ptrdiff_t vector, std::ptrdiff_t x, typename S::Result* results) HWY_ATTR {
        const std::int32_t* starts = plan.starts.data() + vector * windows;
        const T* permutations = reinterpret_cast<const T*>(plan.permutations.data()) + vector * windows * N;
        hn::Vec<typename S::D> pixels[together];
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < together; ++i) {
            pixels[i] = permute(sources[i] + starts[0], hn::Load(d, permutations));
        }
        for (std::ptrdiff_t window = 1; window < windows; ++window) {
            const auto from = hn::Load(d, permutations + window * N);
            const auto earlier = hn::RebindMask(d, hn::Lt(hn::BitCast(di, from), hn::Zero(di)));
            HWY_UNROLL(4)
            for (std::ptrdiff_t i = 0; i < together; ++i) {
                pixels[i] = hn::IfThenElse(earlier, pixels[i], permute(sources[i] + starts[window], from));
            }
        }
        const auto lanes = mask_from_bits(d, plan.vector_lanes[static_cast<std::size_t>(vector)]);
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < together; ++i) {
            results[i] = compute_sampled<Op, N, hardware_masks>(targets[i] + x, pixels[i], lanes, operands);
        }
    };
    const auto store = [&](const typename S::Result* results, std::ptrdiff_t x, std::ptrdiff_t ahead) HWY_ATTR {
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < together; ++i) {
            fetch_ahead<Op, N>(targets[i] + x, ahead);
            S::template store<hardware_masks>(results[i], targets[i] + x);
        }
    };

    const std::ptrdiff_t last = plan.vectors - 1;
    const std::ptrdiff_t first_x = plan.first_x;
    const std::ptrdiff_t last_x = plan.last_x;
    for (std::ptrdiff_t top = 0; top < block.height; top += together) {
        HWY_UNROLL(4)
        for (std::ptrdiff_t i = 0; i < together; ++i) {
            // The last row may come more than once. It gets the same pixels, since all are computed before any is
            // stored.
            const std::ptrdiff_t y = HWY_MIN(top + i, block.height - 1);
            sources[i] = reinterpret_cast<const T*>(block.source + rows.index(y) * block.source_stride);
            targets[i] = reinterpret_cast<T*>(block.target + y * block.target_stride);
        }
        const std::ptrdiff_t ahead = top + together < block.height ? together * block.target_stride : 0;
        // As in a ShortRow, the last vector is computed before the one that it may overlap is stored.
        typename S::Result ends[together];
        compute(last, last_x, ends);
        for (std::ptrdiff_t vector = 0, x = first_x; vector < last; ++vector, x += N) {
            typename S::Result results[together];
            compute(vector, x, results);
            store(results, x, ahead);
        }
        store(ends, last_x, ahead);
    }
}

template <class Op, std::int32_t N = permuted_lanes<typename Op::Target>>
void stretch(const Block& block, FixedAxis rows, const StretchPlan& plan) {
    if constexpr (N == permuted_lanes<typename Op::Target> && permutes_lanes<typename Op::Target, N>) {
        if (plan.lanes < N) {
            return stretch<Op, N / 2>(block, rows, plan);
        }
    }
    constexpr std::array loops{stretch_rows<Op, N, 1>, stretch_rows<Op, N, 2>, stretch_rows<Op, N, any_count>};
    loops[static_cast<std::size_t>(HWY_MIN(plan.windows_per_vector, 3) - 1)](block, rows, plan);
}

} // namespace blitloom::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
